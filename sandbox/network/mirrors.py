"""A package mirror that the host is set to use, and when its password is added to a request."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal
from urllib.parse import unquote

from sandbox.network.urls import Url

# What one server or another takes for a step upwards, and npm's pages about the account.
_LEAVES_THE_PACKAGES = re.compile(r"(?:^|/)\.\.(?:[/;\s]|$)|[\\%\0]|/-/(?:npm|user|whoami|org|team)\b")
# This host redirects each file to one of many mirrors, which no list of allowed hosts could name.
_KALI = ("http://http.kali.org/kali/", "http://kali.download/kali/")


@dataclass(frozen=True)
class Mirror:
    tool: Literal["pip", "npm", "apt"]
    setting: str
    """The tool's own name for it. For apt, the URL that it takes the place of."""
    url: Url
    stands_for: tuple[str, ...]
    """The public hosts whose packages it has."""
    login: str = field(default="", repr=False)

    @property
    def host(self) -> str:
        return self.url.host

    @property
    def port(self) -> int:
        return self.url.port

    @property
    def folder(self) -> str:
        """Under which its packages lie. A Python index has its files beside its pages."""
        path = self.url.path.rstrip("/")
        return (re.sub(r"/\+?simple$", "", path) if self.tool == "pip" else path) + "/"


def login_for(mirrors: Iterable[Mirror], method: str, url: Url) -> str:
    """Only to read a mirror's packages: the same password may upload, or open the rest of its host."""
    path = url.path.partition("?")[0]
    if method not in ("GET", "HEAD") or _LEAVES_THE_PACKAGES.search(unquote(path)):
        return ""
    fitting = [each for each in mirrors if each.url.origin == url.origin and path.startswith(each.folder)]
    return max(fitting, key=lambda each: len(each.folder)).login if fitting else ""


def redirected(mirrors: Iterable[Mirror], url: Url) -> Url:
    """apt's sources are part of the image, so the proxy takes its requests to the mirror."""
    places = [
        (each.setting, str(replace(each.url, path=each.folder))) for each in mirrors if each.tool == "apt"
    ]
    for public, mirror in (*places, _KALI):
        if str(url).startswith(public):
            return Url.parse(mirror + str(url).removeprefix(public)) or url
    return url
