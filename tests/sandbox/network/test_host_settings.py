"""The host's mirrors, proxies and certificates, from files as their tools read them."""

import os
import subprocess

import pytest
import trustme
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sandbox.network import certificates, client_config
from sandbox.network.host_settings import HostSettings
from sandbox.network.mirrors import login_for, redirected
from sandbox.network.policy import Policy
from sandbox.network.rules import stored_rule
from sandbox.network.upstream import Upstreams
from sandbox.network.urls import Url, basic

FILES = {
    "etc/os-release": 'NAME="Debian"\nID=debian\n',
    "etc/pip.conf": "[global]\nindex-url = https://old.test/simple\n",
    "home/.config/pip/pip.conf": "\ufeff[global]\r\nindex_url = https://me:s%40cret@py.test/repo/simple\r\n"
    "[install]\r\nextra-index-url =\r\n  file:///wheels\r\n  http://extra.test:8080/simple/\r\n",
    "home/.netrc": "machine o.test login a password b\nmachine extra.test\n login you password secret\n",
    "home/.npmrc": "; mine\nregistry = https://js.test/npm/all/\n//js.test/npm/:_authToken=${TOKEN}\n"
    '@firm:registry="https://firm.test"\n//registry.npmjs.org/:_authToken=secret\n',
    "etc/apt/sources.list": "# deb http://old.test/debian stable main\n"
    "deb [arch=amd64] https://vendor.test/linux/debian stable stable\n"
    "deb https://apt.test/debian-remote stable main contrib\n",
    "etc/apt/sources.list.d/debian.sources": "Types: deb\nURIs: http://apt.test/security\n"
    "Suites: stable-security\nComponents: main\n",
    "etc/apt/auth.conf.d/firm.conf": "machine apt.test/debian-remote login apt password secret\n",
}


def read(root, files=FILES, **environment):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())
    return HostSettings.read({"HOME": str(root / "home"), "TOKEN": "secret", **environment}, root)


def told(found, *rules):
    return client_config.files(Policy.of(map(stored_rule, rules), found.mirrors), found, b"", ["shop"])


def test_mirrors_and_their_logins_are_found(tmp_path):
    assert [(each.setting, str(each.url), each.login) for each in read(tmp_path).mirrors] == [
        ("index-url", "https://py.test/repo/simple", basic(b"me", b"s@cret")),
        ("extra-index-url", "http://extra.test:8080/simple/", basic(b"you", b"secret")),
        ("registry", "https://js.test/npm/all/", "Bearer secret"),
        ("@firm:registry", "https://firm.test/", ""),
        ("http://deb.debian.org/debian/", "https://apt.test/debian-remote", basic(b"apt", b"secret")),
        ("http://deb.debian.org/debian-security/", "http://apt.test/security", ""),
    ]


def test_variables_count_more_than_files(tmp_path):
    found = read(
        tmp_path,
        PIP_CONFIG_FILE=os.devnull,
        PIP_INDEX_URL="http://a.test",
        npm_config_registry="http://b.test",
    )
    assert [each.host for each in found.mirrors if each.tool != "apt"] == ["a.test", "b.test", "firm.test"]


def test_the_sandbox_learns_of_open_mirrors_only_and_of_no_password(tmp_path):
    found = read(tmp_path, https_proxy="http://me:secret@proxy.test")
    everything, for_npm = (b"".join(told(found, rule).values()) for rule in ("*", "registry.npmjs.org"))
    assert b"PIP_INDEX_URL=https://py.test/repo/simple" in everything and b"py.test" not in for_npm
    assert b"@firm:registry=https://firm.test/\n" in for_npm
    assert b"cret" not in everything and b"proxy.test" not in everything


def test_the_users_own_variables_stand_but_for_the_proxy(tmp_path):
    for name, rule in {"first": "pypi.org", "second": "127.0.0.1:9"}.items():
        (tmp_path / name).write_bytes(told(read(tmp_path), "pypi.org", rule)["variables"])
    show = "printenv PIP_INDEX_URL UV_INDEX_URL http_proxy no_proxy"
    script = f"set -eu; export PIP_INDEX_URL=mine http_proxy=old; . ./first; . ./second; . ./second; {show}"
    assert subprocess.check_output(["bash", "-c", script], cwd=tmp_path, text=True, env={}).split() == [
        *(
            "mine",
            "https://py.test/repo/simple",
            "http://127.0.0.1:61080",
            "localhost,::1,0.0.0.0,sandbox,shop",
        )
    ]


def test_a_broken_pip_file_is_named_and_not_quoted(tmp_path):
    [warning] = read(tmp_path, {"etc/pip.conf": "index-url = https://me:secret@py.test"}).warnings
    assert "etc/pip.conf" in warning and "secret" not in warning


PIECES = [*(piece for text in FILES.values() for piece in text.split()), *"\n\n =\"'[]\0"]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_no_file_breaks_the_reader(tmp_path, text):
    found = read(tmp_path, {path: FILES[path] + text for path in FILES})
    assert all(Url.parse(str(mirror.url)) == mirror.url for mirror in found.mirrors)


def test_a_login_serves_only_to_read_packages(tmp_path):
    mirrors = read(tmp_path).mirrors

    def has_login(url, method="GET"):
        return bool(login_for(mirrors, method, Url.parse(url)))

    assert has_login("https://py.test/repo/packages/a.whl") and has_login(
        "https://js.test/npm/all/@a%2fb/-/b.tgz"
    )
    assert not has_login("https://py.test/repo/simple/a/", "POST")
    for url in """http://py.test/repo/a https://py.test:444/repo/a https://py.test/repository https://py.test/
        https://py.test/repo/../api https://py.test/repo/%2e%2E%2fapi https://py.test/repo/..;/api
        https://py.test/repo/%252e%252e/api https://js.test/npm/all/-/npm/v1/tokens""".split():
        assert not has_login(url), url


def test_apt_is_taken_to_the_mirror(tmp_path):
    mirrors = read(tmp_path).mirrors
    for asked, reached in {
        "http://deb.debian.org/debian/pool/a%2b.deb": "https://apt.test/debian-remote/pool/a%2b.deb",
        "http://deb.debian.org/debian-security/dists/x": "http://apt.test/security/dists/x",
        "http://http.kali.org/kali/dists/x": "http://kali.download/kali/dists/x",
        "http://other.test/debian/x": "http://other.test/debian/x",
    }.items():
        assert str(redirected(mirrors, Url.parse(asked))) == reached


def test_the_upstream_proxy_follows_the_variables_and_each_tools_own(tmp_path):
    (tmp_path / "apt.conf").write_text('Acquire::http::Proxy "http://cache.test:3142";')
    variables = {"HTTPS_PROXY": "proxy.test:3128", "no_proxy": ".firm.test, 10.0.0.0/8,b.test:8443"}
    ways = read(tmp_path, {}, APT_CONFIG=str(tmp_path / "apt.conf"), PATH=os.defpath, **variables).upstreams
    assert ways.choose("http", "deb.debian.org", 80).authority == "cache.test:3142"
    for host in ("a.test", "b.test", "xfirm.test"):
        assert ways.choose("https", host, 443).authority == "proxy.test:3128"
    for place in [
        ("firm.test", 443),
        ("a.firm.test", 443),
        ("10.1.1.1", 443),
        ("b.test", 8443),
        ("127.0.0.1", 1),
    ]:
        assert not ways.choose("https", *place)
    with pytest.raises(OSError, match="not an http"):
        Upstreams.of({"ALL_PROXY": "socks5://proxy.test"}).choose("https", "a.test", 443)


def test_a_private_key_beside_a_certificate_stays_outside(tmp_path):
    authority = trustme.CA()
    both = (authority.private_key_pem.bytes() + authority.cert_pem.bytes()).decode().replace("\n", "\r\n")
    found = read(tmp_path, {"both.pem": both}, PIP_CERT=str(tmp_path / "both.pem"))
    bundle = certificates.read_all(found.ca_files)
    assert authority.cert_pem.bytes() in bundle and b"PRIVATE" not in bundle
