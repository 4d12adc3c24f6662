"""`codriver model pull` for the starter, with a tiny model and a tiny CMake project served on loopback."""

import hashlib
import io
import shutil
import subprocess
import tarfile
from types import SimpleNamespace

import gguf
import pytest
from rich.console import Console

from harness.models import ModelError
from harness.models.local import disk
from harness.models.local.progress import ProgressReporter
from harness.models.local.pull import pull
from harness.models.local.starter import files, source, toolchain
from harness.models.local.starter import pull as starter_pull
from harness.models.local.starter.build import building
from harness.models.settings import STARTER
from sandbox.paths import data_dir
from tests.support.asking import ask
from tests.support.commands import cli
from tests.support.huggingface import hub_routes
from tests.support.length import IS_LONG
from tests.support.model_server import MockServer, Raw
from tests.support.tiny_starter import HEADS, WIDTH, link_programs, write_tiny_starter

QUIET = ProgressReporter(Console(quiet=True))
PROJECT = """\
cmake_minimum_required(VERSION 3.14)
project(ggml C)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
add_executable(llama-server main.c)
add_executable(llama-quantize main.c)
"""


@pytest.fixture(autouse=True)
def empty_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    data_dir().mkdir(parents=True)


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Hugging Face and PyPI in one. `weights` are those of the model that it serves."""
    with MockServer() as site:
        site.weights = write_tiny_starter(tmp_path / "tiny")
        site.routes |= hub_routes(
            STARTER.repository, {p.name: p.read_bytes() for p in (tmp_path / "tiny").iterdir()}
        )
        monkeypatch.setenv("HF_ENDPOINT", site.url)
        monkeypatch.setenv("PIP_INDEX_URL", site.url.replace("//", "//me:hunter2@") + "/simple/")
        yield site


def serve_source(site, monkeypatch, program, project=PROJECT):
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as tar:
        for name, text in {"CMakeLists.txt": project, "main.c": program}.items():
            member = tarfile.TarInfo(f"{source._SOURCE_FOLDER}/{name}")
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text.encode()))
    monkeypatch.setattr(source, "_SHA256", hashlib.sha256(archive.getvalue()).hexdigest())
    site.routes["/simple/llama-cpp-python/"] = Raw(f'<a href="../../files/{source._ARCHIVE}#sha256=0">it</a>')
    site.routes[f"/files/{source._ARCHIVE}"] = Raw(archive.getvalue())


def kept():
    return sorted(path.name for path in data_dir().rglob("*") if path.is_file())


def test_a_pull_converts_the_model_goes_on_after_a_failure_and_keeps_only_the_result(site):
    link_programs()
    (quantizer := files.programs() / files.QUANTIZER).rename(aside := data_dir() / "aside")
    quantizer.write_text("#!/bin/sh\necho half > \"$2\"; echo 'no luck'; exit 1")
    quantizer.chmod(0o755)
    with pytest.raises(ModelError, match=r"Can't quantise.*no luck"):
        pull("starter", QUIET)
    assert not files.weights().exists()

    [unquantised] = data_dir().glob("downloads/*/*")
    written = gguf.GGUFReader(unquantised)
    tensors = {tensor.name: tensor.data for tensor in written.tensors}
    half = WIDTH // HEADS // 2
    for ours, theirs in (("attn_q", "q_proj"), ("attn_k", "k_proj")):
        rows = site.weights[f"model.layers.0.self_attn.{theirs}.weight"]
        order = [
            start + n + side
            for start in range(0, len(rows), 2 * half)
            for n in range(half)
            for side in (0, half)
        ]
        assert (tensors[f"blk.0.{ours}.weight"] == rows[order]).all()
    assert (tensors["token_embd.weight"] == site.weights["model.embed_tokens.weight"]).all()
    assert (tensors["output_norm.weight"].dtype, len(tensors)) == ("float32", len(site.weights))
    assert written.fields["tokenizer.ggml.eos_token_id"].contents() == 97
    assert "tokenizer.chat_template" not in written.fields

    aside.replace(quantizer)
    site.seen.clear()
    assert cli("model", "pull", STARTER.repository).stdout.endswith(f"--model {STARTER.label}\n")
    assert cli("model", "pull").stdout == f"{STARTER.label} is already set up.\n"
    assert not site.seen
    assert kept() == [files.QUANTIZER, files.SERVER, "pull.lock", files.weights().name]
    assert gguf.GGMLQuantizationType.IQ4_NL in {
        t.tensor_type for t in gguf.GGUFReader(files.weights()).tensors
    }


def test_another_processor_gets_a_build_of_its_own_and_no_download(site, monkeypatch):
    link_programs()
    files.weights().parent.mkdir()
    files.weights().touch()
    first = files.programs()
    monkeypatch.setattr(files, "processor_id", lambda: "another")
    assert "not built for this processor" in cli("model", "serve", check=False).stderr
    serve_source(site, monkeypatch, "int main(void) { return 7; }")
    pull("starter", QUIET)
    assert subprocess.run(files.programs() / files.SERVER).returncode == 7
    assert (first / files.SERVER).exists() and len(kept()) == 6
    assert [seen.path.split("/")[1] for seen in site.seen] == ["simple", "files"]
    assert all("authorization" in seen.headers for seen in site.seen)


def test_a_failed_build_shows_the_log_and_keeps_the_download_that_went_on_beside_it(site, monkeypatch):
    serve_source(site, monkeypatch, "#error no luck")
    failed = cli("model", "pull", check=False)
    assert (
        failed.returncode == 2 and "#error no luck" in failed.stderr and "install a current" in failed.stderr
    )
    assert not files.programs().exists() and {"build.log", "config.json"} <= set(kept())


@pytest.mark.parametrize(
    ("path", "reply", "complaint"),
    [
        (f"/files/{source._ARCHIVE}", Raw(b"something else"), "arrived damaged"),
        (f"/files/{source._ARCHIVE}", Raw("", 403), "status 403"),
        ("/simple/llama-cpp-python/", Raw("<html>"), "does not list it"),
    ],
)
def test_a_source_that_is_not_the_pinned_one_is_not_built(site, monkeypatch, path, reply, complaint):
    serve_source(site, monkeypatch, "")
    site.routes[path] = reply
    with pytest.raises(ModelError, match=complaint) as raised:
        pull("starter", QUIET)
    assert "hunter2" not in str(raised.value) and kept() == ["pull.lock"]


def test_a_full_disk_is_noticed_before_anything_is_fetched(site, monkeypatch):
    monkeypatch.setattr(disk.shutil, "disk_usage", lambda _path: SimpleNamespace(free=10**6))
    with pytest.raises(ModelError, match="Free some space"):
        pull("starter", QUIET)
    assert [seen.path for seen in site.seen if seen.method == "GET"] == [f"/api/models/{STARTER.repository}"]


def test_a_download_of_another_model_gets_one_line(site, tmp_path):
    (tmp_path / "tiny" / "config.json").write_text("{}")
    with pytest.raises(ModelError, match=r"not SmolLM3.*num_hidden_layers"):
        starter_pull._convert(tmp_path / "tiny", tmp_path / "out.gguf", QUIET)


if IS_LONG:

    @pytest.mark.timeout(900)
    def test_what_conda_forges_tools_build_runs_without_them(site, tmp_path, monkeypatch):
        project = PROJECT.replace(
            "ggml C)", "ggml CXX)\nset_source_files_properties(main.c PROPERTIES LANGUAGE CXX)"
        )
        program = "#include <iostream>\n#include <thread>\n"
        program += 'int main() { std::thread([] { std::cout << "ran"; }).join(); }'
        serve_source(site, monkeypatch, program, project)
        monkeypatch.setattr(toolchain, "shutil", SimpleNamespace(which=lambda _name: None))
        with building(tmp_path / "scratch", QUIET):
            assert (
                str(tmp_path / "scratch/tools/bin/g++")
                in (tmp_path / "scratch/build/CMakeCache.txt").read_text()
            )
        server = files.programs() / files.SERVER
        assert not (tmp_path / "scratch").exists() and subprocess.check_output(server) == b"ran"
        assert b"libstdc++" not in subprocess.check_output(["ldd", server])

    @pytest.mark.model
    @pytest.mark.timeout(3600)
    async def test_the_real_starter_is_set_up_and_answers():
        try:
            pull("starter", QUIET)
            turn = await ask(STARTER.label, None, "Count to nine.", prefill="1, 2, 3,", max_tokens=2)
        finally:
            shutil.rmtree(data_dir())
        assert turn.text == " 4"
