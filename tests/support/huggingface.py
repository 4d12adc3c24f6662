"""Routes that make a mock server answer like Hugging Face."""

import hashlib

from tests.support.model_server import Raw


def file_headers(content):
    etag = hashlib.sha256(content).hexdigest()
    return {"x-linked-etag": f'"{etag}"', "x-linked-size": str(len(content)), "x-repo-commit": "0" * 40}


def hub_routes(repository, files):
    """`files` maps each name to its bytes."""
    listing = {"id": repository, "siblings": [{"rfilename": name} for name in files]}
    return {f"/api/models/{repository}": listing} | {
        f"/{repository}/resolve/main/{name}": Raw(content, headers=file_headers(content))
        for name, content in files.items()
    }
