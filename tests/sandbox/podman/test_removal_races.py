"""podman fails to list or inspect images while another process removes one. Here it does so on cue."""

import io
import os
import shutil

import pytest
import requests

from sandbox import SandboxError
from sandbox.container.images import DEFAULT_IMAGE, find_image, list_images
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService

pytestmark = pytest.mark.integration


@pytest.fixture
def fail_requests(monkeypatch):
    """Has the API answer the next so many requests with an error. Returns the methods of those."""
    send, failed = requests.adapters.HTTPAdapter.send, []

    def fail_requests(count):
        def flaky(adapter, request, **options):
            if len(failed) == count:
                return send(adapter, request, **options)
            failed.append(request.method)
            response = requests.Response()
            response.status_code, response.request, response.connection = 500, request, adapter
            response.raw = io.BytesIO(b'{"cause": "image not known", "message": "image not known"}')
            return response

        failed.clear()
        monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", flaky)
        return failed

    return fail_requests


def test_the_api_is_asked_again_only_where_that_is_safe(fail_requests):
    with PodmanService(PodmanHost.find()) as service:
        failed = fail_requests(2)
        image = find_image(service, DEFAULT_IMAGE)
        assert failed == ["GET", "GET"]
        fail_requests(2)
        assert image in [each.id for each in list_images(service, DEFAULT_IMAGE)]

        fail_requests(1000)
        with pytest.raises(SandboxError, match="could not list its images: image not known"):
            list_images(service, DEFAULT_IMAGE)
        fail_requests(1000)
        with pytest.raises(SandboxError), service.api("create the container") as client:
            client.containers.create(DEFAULT_IMAGE)
        assert failed == ["POST"]


def test_an_inspection_or_listing_that_failed_is_run_again(tmp_path, monkeypatch):
    (tmp_path / "podman").write_text(
        f"""#!/bin/sh
        case "$*" in *inspect* | *ps\\ *) rmdir '{tmp_path}/fail' && exit 125 ;; esac
        exec '{shutil.which("podman")}' "$@"
        """
    )
    (tmp_path / "podman").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    host = PodmanHost.find()
    (tmp_path / "fail").mkdir()
    assert host.ps("--quiet", "--filter=name=no-such-container") == []
    (tmp_path / "fail").mkdir()
    [found] = host.inspect_images(DEFAULT_IMAGE)
    assert not (tmp_path / "fail").exists() and f"{DEFAULT_IMAGE}:latest" in found["RepoTags"]
    assert host.inspect_images(DEFAULT_IMAGE, "localhost/no-such-image") is None
    assert host.inspect_images("Not an image!") is None
