"""What a sandbox's programs are told of the proxy, the mirrors and the certificates. It holds no password."""

import hashlib
import shlex
from collections.abc import Iterable, Mapping

from sandbox.container.spec import HOSTNAME
from sandbox.network.host_settings import HostSettings
from sandbox.network.policy import Policy
from sandbox.network.rules import PROXY_PORT
from sandbox.network.variables import FOLDER, MARK

_PROXY = f"http://127.0.0.1:{PROXY_PORT}"
_OWN_NAMES = ("localhost", "127.0.0.1", "::1", "0.0.0.0", HOSTNAME)
_CA_VARIABLES = (
    *("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"),
    *("PIP_CERT", "NODE_EXTRA_CA_CERTS", "CARGO_HTTP_CAINFO"),
)


def files(
    policy: Policy, settings: HostSettings, authorities: bytes, neighbours: Iterable[str]
) -> dict[str, bytes]:
    """By name in FOLDER. The script is last, as it points to the others."""
    direct = ",".join(
        name for name in dict.fromkeys((*_OWN_NAMES, *neighbours)) if not policy.opens_loopback(name)
    )
    proxy = {"http_proxy": _PROXY, "https_proxy": _PROXY, "no_proxy": direct}
    proxy |= {name.upper(): value for name, value in proxy.items()}
    defaults = {"APT_CONFIG": f"{FOLDER}/apt.conf", **_for_pip(policy, settings)}
    apt = dict(settings.apt_options)
    if authorities:
        defaults |= dict.fromkeys(_CA_VARIABLES, f"{FOLDER}/ca.pem")
        apt["Acquire::https::CAInfo"] = f"{FOLDER}/ca.pem"
    if npmrc := "".join(f"{each.setting}={each.url}\n" for each in policy.mirrors if each.tool == "npm"):
        defaults["NPM_CONFIG_GLOBALCONFIG"] = f"{FOLDER}/npmrc"  # so a project's own .npmrc still counts more
    return {
        "ca.pem": authorities,
        "apt.conf": "".join(f'{name} "{value}";\n' for name, value in apt.items()).encode(),
        "npmrc": npmrc.encode(),
        "variables": _script(proxy, defaults).encode(),
    }


def _for_pip(policy: Policy, settings: HostSettings) -> dict[str, str]:
    mirrors = [mirror for mirror in policy.mirrors if mirror.tool == "pip"]
    found: dict[str, str] = {}
    for setting in ("index-url", "extra-index-url"):
        if urls := " ".join(str(mirror.url) for mirror in mirrors if mirror.setting == setting):
            found |= {f"{tool}_{setting.upper().replace('-', '_')}": urls for tool in ("PIP", "UV")}
    if mirrors and settings.pip_trusted_hosts:
        found["PIP_TRUSTED_HOST"] = " ".join(settings.pip_trusted_hosts)
    return found


def _script(proxy: Mapping[str, str], defaults: Mapping[str, str]) -> str:
    """A default gives way to a value that the image, the project or the user has set."""
    stamp = hashlib.sha256(repr((proxy, defaults)).encode()).hexdigest()[:8]
    lines = [
        f'[[ ${{{MARK}-}} != "{stamp} "* ]] || \\builtin return 0',
        f"{MARK}_new='{stamp} {' '.join(proxy)} '",
    ]
    lines += [f"\\builtin export {name}={shlex.quote(value)}" for name, value in proxy.items()]
    for name, value in defaults.items():
        is_theirs = f'[[ ${{{name}+set}} && ${{{MARK}-}} != *" {name} "* ]]'
        lines.append(
            f"{is_theirs} || {{ \\builtin export {name}={shlex.quote(value)}; {MARK}_new+='{name} '; }}"
        )
    lines += [f'\\builtin export {MARK}="${MARK}_new"', f"\\builtin unset {MARK}_new"]
    return "\n".join(lines) + "\n"
