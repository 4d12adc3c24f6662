"""The mirrors, proxies and certificates that the host has set for pip, npm and apt, or in variables."""

import base64
import configparser
import os
import re
import shutil
import ssl
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sandbox.network.mirrors import Mirror
from sandbox.network.upstream import Upstreams
from sandbox.network.urls import Url, basic

_PYPI = ("pypi.org", "files.pythonhosted.org")
_NPM = ("registry.npmjs.org", "registry.yarnpkg.com")
# By a distribution's id: where its images get packages, and where they get security updates.
_ARCHIVES = {
    "debian": ("http://deb.debian.org/debian/", "http://deb.debian.org/debian-security/"),
    "kali": ("http://http.kali.org/kali/", ""),
    "ubuntu": ("http://archive.ubuntu.com/ubuntu/", "http://security.ubuntu.com/ubuntu/"),
}
_APT_HOSTS = (
    *("deb.debian.org", "security.debian.org", "http.kali.org", "kali.download"),
    *("archive.ubuntu.com", "security.ubuntu.com"),
)
_APT_CARRIED = ("acquire::check-valid-until", "acquire::check-date")
_CA_VARIABLES = (
    "SSL_CERT_FILE",
    "REQUESTS_CA_BUNDLE",
    "CURL_CA_BUNDLE",
    "NODE_EXTRA_CA_CERTS",
    "GIT_SSL_CAINFO",
)
_CA_BUNDLES = (
    "etc/ssl/certs/ca-certificates.crt",
    "etc/pki/tls/certs/ca-bundle.crt",
    "etc/ssl/ca-bundle.pem",
)


@dataclass
class HostSettings:
    mirrors: list[Mirror] = field(default_factory=list)
    upstreams: Upstreams = field(default_factory=Upstreams)
    ca_files: list[Path] = field(default_factory=list)
    pip_trusted_hosts: list[str] = field(default_factory=list)
    apt_options: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ, root: Path = Path("/")) -> "HostSettings":
        found, home = cls(upstreams=Upstreams.of(environment)), Path(environment.get("HOME") or Path.home())
        found.ca_files += [root / bundle for bundle in _CA_BUNDLES]
        named = (ssl.get_default_verify_paths().openssl_cafile, *map(environment.get, _CA_VARIABLES))
        found.ca_files += map(Path, filter(None, named))
        netrc = _text(Path(environment.get("NETRC") or home / ".netrc"))
        found._add_pip(found._pip_config(environment, root, home), netrc)
        found._add_npm(_npm_config(environment, root, home))
        found._add_apt(_apt_config(environment), root)
        return found

    def _pip_config(self, environment: Mapping[str, str], root: Path, home: Path) -> dict[str, str]:
        """In the order of pip's documentation, under Configuration."""
        user = Path(environment.get("XDG_CONFIG_HOME") or home / ".config")
        files = [root / "etc/xdg/pip/pip.conf", root / "etc/pip.conf"]
        named = environment.get("PIP_CONFIG_FILE", "")
        files += [Path(named)] if os.path.exists(named) else [home / ".pip/pip.conf", user / "pip/pip.conf"]
        parser = configparser.RawConfigParser(strict=False)
        for file in files if named != os.devnull else ():
            try:
                parser.read_string(_text(file))
            except configparser.Error:  # whose message would quote the line, password and all
                self.warnings.append(
                    f"{file} is not a valid pip configuration, so its mirror may not be used."
                )
        pairs = [pair for part in ("global", "install") if part in parser for pair in parser.items(part)]
        pairs += [("index-url", environment.get(name, "")) for name in ("UV_INDEX_URL", "UV_DEFAULT_INDEX")]
        pairs += [(name[4:], value) for name, value in environment.items() if name.startswith("PIP_")]
        return {name.lower().replace("_", "-").removeprefix("--"): value for name, value in pairs if value}

    def _add_pip(self, config: Mapping[str, str], netrc: str) -> None:
        for setting in ("index-url", "extra-index-url"):
            for url in filter(None, map(Url.parse, config.get(setting, "").split())):
                if url.host not in _PYPI:
                    self.mirrors.append(
                        Mirror("pip", setting, url, _PYPI, url.login or _netrc_login(netrc, url))
                    )
        self.pip_trusted_hosts = config.get("trusted-host", "").split()
        self._add_common("pip", _PYPI, config.get("cert"), config.get("proxy"))

    def _add_npm(self, config: Mapping[str, str]) -> None:
        for setting, value in config.items():
            is_registry = re.fullmatch(r"(?:@[\w.~-]+:)?registry", setting)
            if is_registry and (url := Url.parse(value)) and url.host not in _NPM:
                self.mirrors.append(Mirror("npm", setting, url, _NPM, url.login or _npm_login(config, url)))
        self._add_common("npm", _NPM, config.get("cafile"), config.get("https-proxy") or config.get("proxy"))

    def _add_apt(self, config: Mapping[str, str], root: Path) -> None:
        release = re.search(r"^ID=\W?(\w+)", _text(root / "etc/os-release"), re.MULTILINE)
        distribution, apt = release[1] if release else "", root / "etc/apt"
        logins = "\n".join(map(_text, (apt / "auth.conf", *sorted(apt.glob("auth.conf.d/*.conf")))))
        chosen: dict[str, Url] = {}
        for url, suite in _apt_sources(apt, distribution) if distribution in _ARCHIVES else ():
            chosen.setdefault(_ARCHIVES[distribution][suite.endswith("-security")], url)
        for public, url in chosen.items():
            if public and url.host not in _APT_HOSTS:
                login = url.login or _netrc_login(logins, url)
                self.mirrors.append(Mirror("apt", public, url, (public.split("/")[2],), login))
        self.apt_options = {name: config[name] for name in _APT_CARRIED if name in config}
        self._add_common(
            "apt", _APT_HOSTS, config.get("acquire::https::cainfo"), config.get("acquire::http::proxy")
        )

    def _add_common(self, tool: str, hosts: tuple[str, ...], ca_file: str | None, proxy: str | None) -> None:
        if ca_file:
            self.ca_files.append(Path(os.path.expanduser(ca_file)))
        if proxy and proxy.lower() not in ("direct", "false", "null"):
            mirrors = (mirror.host for mirror in self.mirrors if mirror.tool == tool)
            self.upstreams.by_host |= dict.fromkeys((*hosts, *mirrors), proxy)


def _text(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(encoding="utf-8-sig", errors="replace")
    return ""


def _npm_config(environment: Mapping[str, str], root: Path, home: Path) -> dict[str, str]:
    prefix = "npm_config_"
    variables = {
        name.lower().removeprefix(prefix).replace("_", "-"): value
        for name, value in environment.items()
        if name.lower().startswith(prefix) and value
    }
    system = [root / place / "npmrc" for place in ("etc", "usr/etc", "usr/local/etc")]
    system = [Path(variables["globalconfig"])] if "globalconfig" in variables else system
    config = {}
    for file in (*system, Path(variables.get("userconfig") or home / ".npmrc")):
        for name, value in re.findall(
            r"^[ \t]*([^\s;#=]+)[ \t]*=[ \t]*(.*?)[ \t]*$", _text(file), re.MULTILINE
        ):
            value = value[1:-1] if re.fullmatch(r"""(["']).*\1""", value) else re.split(r"\s*[;#]", value)[0]
            config[name] = re.sub(r"\$\{(\w+)\??\}", lambda named: environment.get(named[1], ""), value)
    return config | variables


def _npm_login(config: Mapping[str, str], url: Url) -> str:
    """npm takes the entry with the longest path that the registry's begins with."""
    place = f"//{url.authority}{url.path}".rstrip("/") + "/"
    while place != "//":
        if token := config.get(f"{place}:_authToken"):
            return f"Bearer {token}"
        if encoded := config.get(f"{place}:_auth"):
            return f"Basic {encoded}"
        if (user := config.get(f"{place}:username")) and (password := config.get(f"{place}:_password")):
            with suppress(ValueError):
                return basic(user.encode(), base64.b64decode(password))
        place = re.sub(r"(?:[^/]+|/)$", "", place)
    return ""


def _apt_config(environment: Mapping[str, str]) -> dict[str, str]:
    if not (program := shutil.which("apt-config", path=environment.get("PATH", ""))):
        return {}
    dump = subprocess.run([program, "dump", "Acquire"], capture_output=True, env=environment).stdout
    pairs = re.findall(r'^(\S+) "(.*)";$', dump.decode(errors="replace"), re.MULTILINE)
    return {name.lower(): value for name, value in pairs}


def _apt_sources(apt: Path, distribution: str) -> Iterator[tuple[Url, str]]:
    """URL and suite, from the distribution's own files: the others are those of third parties."""
    entries = re.findall(
        r"^\s*deb\s+(?:\[.*?\]\s+)?(\S+)\s+(\S+)\s+(.*)", _text(apt / "sources.list"), re.MULTILINE
    )
    for stanza in re.split(r"\n\s*\n", _text(apt / f"sources.list.d/{distribution}.sources")):
        fields = {
            name.lower(): value for name, value in re.findall(r"^(\w+):[ \t]*(.*)", stanza, re.MULTILINE)
        }
        if fields.get("enabled", "").strip() != "no":
            uris, suites = fields.get("uris", "").split(), fields.get("suites", "").split()
            entries += [(uri, suite, fields.get("components", "")) for uri in uris for suite in suites]
    for uri, suite, components in entries:
        if "main" in components.split() and (url := Url.parse(uri)):
            yield url, suite


def _netrc_login(text: str, url: Url) -> str:
    """Also reads apt's auth.conf, whose machines may have a scheme, a port and a path."""
    for entry in re.split(r"(?<!\S)(?=(?:machine|default)(?!\S))", re.sub(r"(?m)^\s*#.*", "", text)):
        words = [word.strip('"') for word in re.findall(r'"[^"]*"|\S+', entry)]
        fields = dict(zip(words[::2], words[1::2], strict=False))
        place, _, path = fields.get("machine", "").removeprefix(f"{url.scheme}://").partition("/")
        if place.lower() in (url.host, url.authority) and f"{url.path}/".startswith(f"/{path}"):
            return basic(fields.get("login", "").encode(), fields.get("password", "").encode())
    return ""
