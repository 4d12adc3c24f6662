"""The --web flags, and the certificate and links that follow from them."""

import re

import pytest
import segno
import trustme
from hypothesis import given
from hypothesis import strategies as st

from harness.cli.flags.web_page import print_links, web_options
from harness.room.web.http.origins import Site, host_name
from harness.room.web.options import WebOptions, as_before, parse_ports_url, parse_url
from sandbox.errors import CodriverError


def options(listen=None, cert=None, key=None, url=None, ports_url=None):
    return web_options(True, listen, cert, key, url, ports_url)


def test_it_is_off_unless_asked_for_and_then_on_loopback(tmp_path):
    assert web_options(False, None, None, None, None, None) is None
    assert web_options(False, "8080", None, None, None, None).listen == ("127.0.0.1", 8080)
    site = Site(options(), tmp_path)
    assert (site.host, site.scheme) == ("127.0.0.1", "http")
    with pytest.raises(CodriverError, match="--web-listen"):
        site.url("lab.example.test")


@pytest.mark.parametrize("listen", ["0.0.0.0:8443", "[::]:8443", "192.0.2.1:8443", "localhost.test:8443"])
def test_beyond_loopback_it_makes_a_certificate_and_keeps_it(tmp_path, listen):
    site = Site(options(listen), tmp_path)
    assert site.url().startswith("https://") and host_name(site.url()[8:-1]) in site.certificate.names
    assert (tmp_path / "web-certificate.pem").stat().st_mode & 0o077 == 0
    assert Site(options(listen), tmp_path).certificate.fingerprint == site.certificate.fingerprint
    assert site.answers_to("192.0.2.7:8443") and not site.answers_to("lab.example.test:8443")
    assert site.url("Lab.example.test") == "https://lab.example.test:8443/"
    assert Site(options(listen), tmp_path).answers_to("lab.example.test:8443")


def test_the_users_certificate_names_the_page_and_a_wrong_one_is_said(tmp_path):
    authority, cert, key = trustme.CA(), tmp_path / "cert.pem", tmp_path / "key.pem"
    leaf = authority.issue_cert("*.wild.test", "room.test")
    cert.write_bytes(leaf.cert_chain_pems[0].bytes().replace(b"\n", b"\r\n"))
    leaf.private_key_pem.write_to_path(key)
    site = Site(options("0.0.0.0:8443", cert, key), tmp_path)
    assert site.url() == "https://room.test:8443/"
    assert site.answers_to("a.wild.test") and not site.answers_to("a.b.wild.test")
    authority.private_key_pem.write_to_path(tmp_path / "other.pem")
    for files, words in (
        ((cert, None), "--web-key"),
        ((cert, tmp_path / "other.pem"), "not a certificate and its key"),
        ((key, key), "not a certificate and its key"),
        ((cert, tmp_path / "gone"), "Cannot read .*gone"),
        ((None, key), "needs its certificate"),
    ):
        with pytest.raises(CodriverError, match=words):
            options(None, *files)


def test_a_proxys_addresses_are_read_as_a_browser_would_name_them():
    assert parse_url(" HTTPS://Example.test:443/Room ") == "https://example.test/Room/"
    assert parse_url("http://localhost:8080") == "http://localhost:8080/"
    assert parse_ports_url("https://p{port}.example.test/") == "https://p{port}.example.test"
    for wrong in (
        "example.test",
        "http://example.test",
        "https://a@b.test",
        "https://a.test/?x",
        "https://a:99999",
    ):
        with pytest.raises(CodriverError, match="--web-url"):
            parse_url(wrong)
    for wrong in ("https://example.test", "https://example.test/{port}", "https://example.test:{port}"):
        with pytest.raises(CodriverError, match="--web-ports-url"):
            parse_ports_url(wrong)


@given(st.text("htps:/[].a1{}#?@% ", max_size=12).map("https://".__add__) | st.text(max_size=20))
def test_any_address_is_refused_or_comes_out_clean(text):
    try:
        url = parse_url(text)
    except CodriverError:
        return
    assert parse_url(url) == url and host_name(url.split("/")[2])


def test_a_killed_room_keeps_what_is_not_asked_for_anew():
    stored = WebOptions(listen=("::", 8443), cert="a", key="b").model_dump(mode="json")
    assert as_before(None, stored) == as_before(WebOptions(), stored) == WebOptions(**stored)
    assert as_before(WebOptions(cert="c"), stored) == WebOptions(listen=("::", 8443), cert="c")
    assert as_before(None, None) is None


def test_links_are_bare_lines_in_a_pipe_and_have_a_qr_code_on_a_terminal(capsys, monkeypatch):
    link = "https://room.test:8443/#bob-0123456789abcdef01234567"
    print_links(["bob"], [link])
    assert capsys.readouterr().out == f"{link}\n"
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    print_links(["bob"], [link])
    printed = capsys.readouterr().out
    rows = re.findall("231m(.*)\x1b", printed)
    modules = [[int(cell in half) for cell in row] for row in rows for half in ("▀█", "▄█")]
    code = [list(row) for row in segno.make_qr(link, error="l").matrix]
    assert [row[3:-3] for row in modules[3:-4]] == code and printed.endswith(f"\n{link}\n")
