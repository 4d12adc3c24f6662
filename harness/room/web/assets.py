"""The files of the pages. Each has a route of its own, so no request ever names a path on disk."""

import gzip
import hashlib
from functools import cache, partial
from pathlib import Path

from aiohttp import hdrs, web

_HERE = Path(__file__).resolve().parent
_HARNESS = _HERE.parent.parent
STATIC = _HERE / "static"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}


def address_of(file: Path) -> str:
    """Its path under harness/, so that a relative import means the same on disk and in a browser."""
    return file.resolve().relative_to(_HARNESS).as_posix()


def routes(*folders: Path) -> list[web.RouteDef]:
    files = [file for folder in folders for file in sorted(folder.rglob("*")) if file.suffix in _TYPES]
    addresses = {"": _HERE / "index.html"} | {address_of(file): file for file in files}
    return [web.get(f"/{address}", partial(_serve, file)) for address, file in addresses.items()]


async def _serve(file: Path, request: web.Request) -> web.Response:
    packed, tag = _packed(file)
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get(hdrs.IF_NONE_MATCH) == tag:
        return web.Response(status=304, headers=headers)
    if takes_gzip := "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
        headers["Content-Encoding"] = "gzip"
    body = packed if takes_gzip else gzip.decompress(packed)
    return web.Response(body=body, headers=headers, content_type=_TYPES[file.suffix], charset="utf-8")


@cache
def _packed(file: Path) -> tuple[bytes, str]:
    content = file.read_bytes()
    return gzip.compress(content, 6), f'W/"{hashlib.sha256(content).hexdigest()[:24]}"'
