"""Downloads from a stand-in for Hugging Face, which redirects to another host as the real one does."""

import hashlib
from types import SimpleNamespace

import pytest
from rich.console import Console

from harness.models import ModelError
from harness.models.local import huggingface
from harness.models.local.progress import Report
from tests.support.model_server import Raw, StandIn

WEIGHTS = b"0123456789"
DESCRIBED = {"x-linked-etag": f'"{hashlib.sha256(WEIGHTS).hexdigest()}"', "x-linked-size": "10"}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    slept = []
    monkeypatch.setattr(huggingface, "time", SimpleNamespace(sleep=slept.append))
    return slept


def download_through_a_redirect(folder, monkeypatch, *replies, described=DESCRIBED):
    with StandIn({"/blob": list(replies)}) as cdn, StandIn() as site:
        site.routes["/api/models/me/x"] = {"siblings": [{"rfilename": "model.safetensors"}]}
        moved = Raw("", 302, {"location": f"{cdn.url}/blob", **described})
        site.routes["/me/x/resolve/main/model.safetensors"] = moved
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        monkeypatch.setenv("HF_TOKEN", "for-the-hub-only")
        monkeypatch.setenv("CODRIVER_MIRROR_TOKEN", "secret")
        huggingface.download("me/x", huggingface.list_files("me/x"), folder, Report(Console(quiet=True)))
    assert {seen.headers.get("authorization") for seen in site.seen} == {"Bearer secret"}
    assert not any("authorization" in seen.headers for seen in cdn.seen)


@pytest.mark.parametrize("rest", [Raw(WEIGHTS[4:], 206), Raw(WEIGHTS)], ids=["range", "range ignored"])
def test_a_dropped_download_goes_on_and_the_token_stays_with_the_hub(rest, tmp_path, monkeypatch):
    download_through_a_redirect(tmp_path / "x", monkeypatch, Raw(WEIGHTS[:4], drop=True), rest)
    assert (tmp_path / "x" / "model.safetensors").read_bytes() == WEIGHTS


@pytest.mark.parametrize("in_variable", [True, False])
def test_the_hubs_token_goes_to_no_mirror(in_variable, tmp_path, monkeypatch):
    (tmp_path / "token").write_text("kept\n")
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.setenv("HF_TOKEN", "set" if in_variable else "")
    assert huggingface.token_for("https://huggingface.co/") == ("set" if in_variable else "kept")
    assert (
        huggingface.token_for("http://huggingface.co")
        == huggingface.token_for("https://huggingface.co.example")
        == ""
    )
    with StandIn({"/api/models/me/x": Raw("", 401)}) as mirror:
        monkeypatch.setenv("HF_ENDPOINT", mirror.url)
        with pytest.raises(ModelError, match="set CODRIVER_MIRROR_TOKEN"):
            huggingface.list_files("me/x")
    assert "authorization" not in mirror.seen[0].headers


def test_a_dropped_download_of_unknown_size_goes_on_too(tmp_path, monkeypatch):
    replies = Raw(WEIGHTS[:4], drop=True), Raw(WEIGHTS[4:], 206)
    download_through_a_redirect(tmp_path / "x", monkeypatch, *replies, described={"x-linked-size": "0"})
    assert (tmp_path / "x" / "model.safetensors").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        (Raw(WEIGHTS[::-1]), "arrived damaged"),
        (Raw("", 403, {"x-error-code": "GatedRepo"}), "gated"),
        (Raw("", 503), "status 503"),
    ],
)
def test_a_download_that_fails_says_why_and_leaves_no_weights(reply, complaint, tmp_path, monkeypatch):
    with pytest.raises(ModelError, match=complaint):
        download_through_a_redirect(tmp_path / "x", monkeypatch, reply)
    assert not (tmp_path / "x" / "model.safetensors").exists()


def test_a_rate_limit_and_a_failing_hub_are_waited_out_at_every_request(tmp_path, monkeypatch, pauses):
    limited, template = (
        Raw("", 429, {"ratelimit": '"api";r=0;t=55'}),
        "/me/x/resolve/main/chat_template.jinja",
    )
    files = [{"rfilename": name} for name in ("model.safetensors", "chat_template.jinja")]
    routes = {
        "/api/models/me/x": [limited, {"siblings": files}],
        "/me/x/resolve/main/model.safetensors": [Raw("", 502), Raw(WEIGHTS), limited, Raw(WEIGHTS)],
        template: Raw("{{ messages }}"),
    }
    with StandIn(routes) as site:
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        huggingface.download("me/x", huggingface.list_files("me/x"), tmp_path, Report(Console(quiet=True)))
        site.routes["/api/models/me/x"] = Raw("", 429, {"ratelimit": '"api";r=0;t=900'})
        with pytest.raises(ModelError, match="limits your requests.*again in 900 s"):  # noqa: RUF043
            huggingface.list_files("me/x")
    assert pauses == [55, 1, 55]
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"{{ messages }}", WEIGHTS]
