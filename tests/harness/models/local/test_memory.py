"""What `codriver doctor` says of models and memory."""

import json

from typer.testing import CliRunner

from harness.cli.commands.doctor import app
from harness.models.local import machine
from sandbox import doctor as sandbox_doctor
from tests.support.model_server import ModelServer


def test_doctor_says_which_models_fit_and_which_were_measured(tmp_path, monkeypatch):
    for group, limit in {"inner": "max\n", "outer": "5000000000\n"}.items():
        (tmp_path / group).mkdir()
        (tmp_path / group / "memory.max").write_text(limit)
    monkeypatch.setattr(machine, "_cgroups", lambda _controller: tmp_path.iterdir())
    monkeypatch.setattr(sandbox_doctor, "findings", lambda _image: [])
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with ModelServer(models=["mine"]) as server:
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        text, as_json = (
            CliRunner().invoke(app, ["--model", "ollama/mine", *more]) for more in ([], ["--json"])
        )
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in text.stdout.splitlines() if line}
    assert (text.exit_code, json.loads(as_json.stdout)["memory_bytes"]) == (0, 5 * 10**9)
    assert rows["ollama/mine"] == "2.5 GB yes installed"
    assert rows["ollama/smollm2-360m-instruct"] == "0.8 GB yes"
    assert rows["ollama/smollm2-1.7b-instruct"] == "3.5 GB no measured"
    assert rows["local/smollm3-3b"] == "3.5 GB no measured"
    assert rows["ollama/qwen3:8b"] == "6.4 GB no"
