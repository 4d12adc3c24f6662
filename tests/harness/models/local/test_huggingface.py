"""Downloads from a mock of Hugging Face, which redirects to another host as the real one does."""

import time

import pytest
from rich.console import Console

from harness.models import ModelError
from harness.models.local import huggingface
from harness.models.local.progress import ProgressReporter
from tests.support.huggingface import file_headers, hub_routes
from tests.support.model_server import MockServer, Raw

WEIGHTS = b"0123456789"
LISTING, FILE = "/api/models/me/x", "/me/x/resolve/main/model.safetensors"


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _seconds: None)  # between the library's retries
    with MockServer(hub_routes("me/x", {"model.safetensors": WEIGHTS, "README.md": b"not needed"})) as site:
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
        monkeypatch.setenv("HF_TOKEN", "for-the-hub-only")
        yield site


def download(folder):
    huggingface.download(
        "me/x", huggingface.list_files("me/x"), folder, ProgressReporter(Console(quiet=True))
    )
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def tokens_sent_to(server):
    return {seen.headers.get("authorization") for seen in server.seen}


def test_a_dropped_download_is_finished_and_the_token_does_not_follow_a_redirect(site, tmp_path, monkeypatch):
    monkeypatch.setenv("CODRIVER_MIRROR_TOKEN", "secret")
    with MockServer({"/blob": [Raw(WEIGHTS[:4], drop=True), Raw(WEIGHTS)]}) as cdn:
        location = cdn.url.replace("127.0.0.1", "localhost") + "/blob"
        site.routes[FILE] = Raw("", 302, {"location": location, **file_headers(WEIGHTS)})
        assert download(tmp_path) == {"model.safetensors": WEIGHTS}
    assert (tokens_sent_to(site), tokens_sent_to(cdn), len(cdn.seen)) == ({"Bearer secret"}, {None}, 2)


def test_an_interrupted_download_asks_only_for_the_rest(site, tmp_path):
    sound = site.routes[FILE]
    site.routes[FILE] = [sound, Raw(WEIGHTS[:4]), sound, Raw(WEIGHTS[4:], 206)]
    with pytest.raises(ModelError, match="continues where it stopped"):
        download(tmp_path)
    assert download(tmp_path) == {"model.safetensors": WEIGHTS}
    assert site.seen[-1].headers["range"] == "bytes=4-"


@pytest.mark.parametrize("left", [b"01", WEIGHTS, WEIGHTS * 2], ids=["range ignored", "whole", "too long"])
def test_any_partial_file_ends_as_the_whole_one(left, site, tmp_path):
    (file,) = huggingface.list_files("me/x")
    (tmp_path / f"{file.name}.{file.etag}.part").write_bytes(left)
    assert download(tmp_path) == {"model.safetensors": WEIGHTS}


@pytest.mark.parametrize(("is_the_hub", "sent"), [(True, "Bearer for-the-hub-only"), (False, None)])
def test_hf_token_goes_to_the_hub_and_to_no_mirror(is_the_hub, sent, site, tmp_path, monkeypatch):
    if is_the_hub:
        monkeypatch.setattr(huggingface, "_HUB", site.url)
    download(tmp_path)
    assert tokens_sent_to(site) == {sent}


def test_no_telemetry_is_sent(site, tmp_path, monkeypatch):
    monkeypatch.setenv("AI_AGENT", "some-agent")
    download(tmp_path)
    assert {seen.path for seen in site.seen} == {LISTING, FILE}
    assert not any("agent/" in seen.headers["user-agent"] for seen in site.seen)


def test_a_rate_limit_and_a_failing_hub_are_waited_out_for_a_file(site, tmp_path):
    sound = site.routes[FILE]
    site.routes[FILE] = [Raw("", 502), sound, Raw("", 429), sound]
    assert download(tmp_path) == {"model.safetensors": WEIGHTS}


@pytest.mark.parametrize(
    ("path", "reply", "complaint"),
    [
        (FILE, Raw(WEIGHTS[::-1], headers=file_headers(WEIGHTS)), "arrived damaged"),
        (FILE, Raw(WEIGHTS[:4], headers=file_headers(WEIGHTS)), "should be of size 10"),
        (FILE, Raw("", 403, {"x-error-code": "GatedRepo"}), "gated"),
        (FILE, Raw("", 503), "status 503"),
        (LISTING, Raw("", 401), "set CODRIVER_MIRROR_TOKEN"),
        (LISTING, Raw("", 429, {"ratelimit": '"api";r=0;t=900'}), "limits your requests.*again in 900 s"),
        (LISTING, Raw("<html>"), "does not answer like Hugging Face"),
        (LISTING, Raw("", drop=True), "Check the network"),
    ],
)
def test_a_failure_gets_one_line_and_leaves_no_weights(
    path, reply, complaint, site, tmp_path, monkeypatch, caplog
):
    monkeypatch.setenv("HF_ENDPOINT", site.url.replace("//", "//me:hunter2@"))
    site.routes[path] = reply
    with pytest.raises(ModelError, match=complaint) as raised:
        download(tmp_path)
    assert "\n" not in str(raised.value) and "hunter2" not in str(raised.value) + caplog.text
    assert not (tmp_path / "model.safetensors").exists()
