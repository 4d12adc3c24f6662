"""Downloads a pinned file from a package index, by the simple repository API (PEP 503)."""

import hashlib
import os
import re
from html.parser import HTMLParser
from pathlib import Path

import httpx

from bench.tasks.pins import Pin
from sandbox.errors import CodriverError

SDIST, WHEEL = ".tar.gz", ".whl"
_PYPI = "https://pypi.org/simple"
_FILE_NAME = re.compile(r"\w[\w.!+-]{0,200}", re.ASCII)
_HINT = "Check the network, or set PIP_INDEX_URL to an index that has it."


class _Links(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.targets: list[str] = []
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and (target := dict(attrs).get("href")):
            self.targets.append(target)


def download(pin: Pin, ending: str, folder: Path) -> Path:
    """The file, under its own name in `folder`. pip would run an sdist's build code on the host to get it."""
    index = _index()
    failure = f"{pin} could not be fetched from {index.copy_with(userinfo=b'')}"
    try:
        with httpx.Client(follow_redirects=True, timeout=60) as client:
            name = re.sub(r"[-_.]+", "-", pin.name).lower()
            page = client.get(f"{index}/{name}/", headers={"Accept": "text/html"}).raise_for_status()
            links = [page.url.join(target) for target in _Links(page.text).targets]
            for link in (link for link in links if _may_be(link, pin, ending)):
                file = folder / _file_name(link)
                if _save(client, _with_login(link, index), file) == pin.sha256:
                    return file
                file.unlink()
    except httpx.HTTPStatusError as error:
        raise CodriverError(f"{failure}: it answered {error.response.status_code}. {_HINT}") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise CodriverError(f"{failure}: {str(error).rstrip('.') or 'no answer'}. {_HINT}") from None
    raise CodriverError(
        f"{failure}: no {ending} file of that version has the sha256 {pin.sha256[:12]}... "
        "Correct the pin: a project takes its sdist's, and a package its wheel's."
    )


def _index() -> httpx.URL:
    try:
        index = httpx.URL((os.environ.get("PIP_INDEX_URL", "").strip() or _PYPI).rstrip("/"))
    except httpx.InvalidURL:
        index = httpx.URL()
    if index.scheme not in ("http", "https") or not index.host:
        raise CodriverError(f"PIP_INDEX_URL is not an http or https address. Give one such as {_PYPI}.")
    return index


def _file_name(link: httpx.URL) -> str:
    return link.path.rpartition("/")[2]


def _may_be(link: httpx.URL, pin: Pin, ending: str) -> bool:
    """An index need not give hashes."""
    name, (algorithm, _, digest) = _file_name(link), link.fragment.partition("=")
    is_named = name.endswith(ending) and f"-{pin.version}-" in name.removesuffix(ending) + "-"
    return is_named and bool(_FILE_NAME.fullmatch(name)) and (algorithm != "sha256" or digest == pin.sha256)


def _with_login(link: httpx.URL, index: httpx.URL) -> httpx.URL:
    is_same_server = (link.scheme, link.netloc) == (index.scheme, index.netloc)
    return link.copy_with(userinfo=index.userinfo) if is_same_server else link


def _save(client: httpx.Client, link: httpx.URL, path: Path) -> str:
    """Gives the sha256. The bytes are kept raw, since some servers call a .tar.gz a gzip-encoded tar."""
    digest = hashlib.sha256()
    with (
        client.stream("GET", link, headers={"Accept-Encoding": "identity"}) as reply,
        path.open("wb") as file,
    ):
        for piece in reply.raise_for_status().iter_raw():
            digest.update(piece)
            file.write(piece)
    return digest.hexdigest()
