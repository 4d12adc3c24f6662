"""What may be allowed and published, and where the policy lets a connection go. Nothing here connects."""

import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import SandboxError
from sandbox.network.addresses import is_private, local_networks
from sandbox.network.mirrors import Mirror
from sandbox.network.policy import ConnectionDenied, Policy
from sandbox.network.rules import (
    EVERY_PUBLIC_HOST,
    as_address,
    clean_allow,
    clean_host,
    clean_publish,
    parse_allow,
    parse_publish,
    stored_rule,
)
from sandbox.network.urls import Url

PUBLIC = "203.0.113.7"
HOST_LIKE = st.text("aX.-_*:[]0179xf%/@ é\n", max_size=20) | st.text(max_size=20)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Example.ORG.\r\n", "example.org"),
        ("*.Example.org:0443", "*.example.org:443"),
        ("bücher.example:80", "xn--bcher-kva.example:80"),
        ("10.0.0.5:5432", "10.0.0.5:5432"),
        ("0:0:0:0:0:0:0:1", "[::1]"),
        ("[FD00::1]:80", "[fd00::1]:80"),
        ("::ffff:10.0.0.5", "10.0.0.5"),
    ],
)
def test_a_host_has_one_spelling(typed, clean):
    assert str(parse_allow(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("*", "--network"),
        ("https://me:secret@example.org/simple", "Write example.org."),
        ("a.org,b.org", "each host by itself"),
        ("10.0.0.0/8", "one by one"),
        *(
            (typed, "not a host")
            for typed in ("", "a..b", "a.*.b", "*a.b", "*.10.0.0.1", "a:0", "a:65536", "a:")
        ),
        *((typed, "not a host") for typed in ("0.0.0.0", "127.1", "0x7f000001", "fe80::1%eth0", "a" * 10**6)),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_host_gets_its_cure(typed, cure):
    with pytest.raises(SandboxError, match=cure) as refusal:
        parse_allow(typed)
    assert "secret" not in str(refusal.value) and len(str(refusal.value)) < 200


@given(HOST_LIKE)
def test_any_text_is_refused_or_reads_back_the_same(text):
    for parse in (parse_allow, parse_publish):
        try:
            parsed = parse(text)
        except SandboxError:
            continue
        assert parse(str(parsed)) == parsed


@given(st.text("0123789.xXaf", min_size=1, max_size=12))
def test_no_name_is_one_that_a_resolver_reads_as_an_address(text):
    if (host := clean_host(text)) and as_address(host) is None:
        with pytest.raises(OSError):
            socket.inet_aton(host)


@given(HOST_LIKE, HOST_LIKE)
def test_a_url_reads_back_the_same_without_its_login(host, path):
    if url := Url.parse(f"http://me:secret@{host}/{path}"):
        assert Url.parse(str(url)) == url and url.login and "secret" not in f"{url} {url!r}"


def test_ports():
    assert clean_publish([8000, " 9000:80/TCP", "0:81", "8001:8000"]) == ("8001:8000", "9000:80", "0:81")
    for typed, cure in {
        "0": "1 to",
        "x": "1 to",
        ":80": "1 to",
        "53/udp": "TCP",
        "0.0.0.0:80:80": "only",
    }.items():
        with pytest.raises(SandboxError, match=cure):
            parse_publish(typed)
    with pytest.raises(SandboxError, match="twice"):
        clean_publish(["9000:80", "9000:81"])
    with pytest.raises(SandboxError, match="at most"):
        clean_publish(range(1, 100))
    with pytest.raises(SandboxError, match="either"):
        clean_allow(["example.org"], network=True)


def policy(*rules, mirrors=(), **names):
    def resolve(name):
        resolve.asked.append(name)
        return names.get(name.split(".")[0], [PUBLIC])

    resolve.asked = []
    return Policy.of(map(stored_rule, rules), mirrors, resolve)


def reached(policy, host, port=443):
    with suppress(ConnectionDenied):
        return policy.addresses(host, port)
    return None


def test_only_allowed_names_are_even_resolved():
    rules = policy("one.test", "*.two.test", "three.test:8443")
    for host in (
        "sub.one.test",
        "xone.test",
        "two.test",
        "xtwo.test",
        "a.two.test.evil.test",
        "three.test",
        PUBLIC,
    ):
        assert not reached(rules, host), host
    assert rules.resolve.asked == []
    assert (
        reached(rules, "one.test", 22)
        and reached(rules, "a.b.two.test")
        and reached(rules, "three.test", 8443)
    )
    assert rules.resolve.asked == ["one.test", "a.b.two.test", "three.test"]


@pytest.mark.parametrize(
    "address",
    """127.0.0.1 127.8.8.8 0.0.0.0 10.1.2.3 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 224.0.0.1
    255.255.255.255 ::1 :: fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1
    64:ff9b:1::1 2002:a00:1::1 2001:0:cb00:7107::f5ff:fffe""".split(),
)
def test_a_private_address_is_refused_by_name_and_during_set_up(address):
    assert not reached(policy("site.test", site=[address]), "site.test")
    assert not reached(policy(EVERY_PUBLIC_HOST), clean_host(address))
    assert reached(policy("site.test", site=[address, PUBLIC]), "site.test") == [PUBLIC]


def test_public_addresses_pass_unless_they_are_this_machines():
    for address in map(ip_address, (PUBLIC, "198.18.0.1", "2001:db8::1", "64:ff9b::cb00:7107")):
        assert not is_private(address)
        assert is_private(address, [ip_network(address)])
    assert ip_network("127.0.0.1/32") in local_networks()


def test_the_cure_for_a_private_address_is_to_name_it():
    with pytest.raises(ConnectionDenied) as refusal:
        policy("db.test", db=["10.0.0.5"]).addresses("db.test", 5432)
    assert (refusal.value.reason, refusal.value.cure) == (
        "its address, 10.0.0.5, is private",
        "10.0.0.5:5432",
    )
    cured = policy("db.test", refusal.value.cure, db=["10.0.0.5"])
    assert reached(cured, "db.test", 5432) == ["10.0.0.5"] and not reached(cured, "db.test", 22)


def test_a_registry_brings_its_files_and_the_hosts_mirror():
    mirror = Mirror("pip", "index-url", Url.parse("https://mirror.test/simple"), ("pypi.org",))
    for rule in ("pypi.org", "pypi.org:443", EVERY_PUBLIC_HOST):
        rules = policy(rule, mirrors=[mirror], mirror=["10.0.0.9"])
        assert reached(rules, "files.pythonhosted.org") and reached(rules, "mirror.test") == ["10.0.0.9"]
        assert not reached(rules, "mirror.test", 22)
    assert not reached(policy("other.test", mirrors=[mirror]), "mirror.test")
