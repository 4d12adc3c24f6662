"""A task on a project, from `codriver init` to the applied fix, and what an untrusted file gets."""

import io
import json
import os
import re
import zipfile

import httpx
import pytest

from sandbox.paths import state_dir
from tests.support.commands import cli
from tests.support.containers import unique_name
from tests.support.model_server import ModelServer
from tests.support.projects import setup_images, write
from tests.support.runs import model_flags
from tests.support.scripted import shell
from tests.support.sites import Site

APP = {
    "requirements.txt": "greeter\n",
    "build.py": "import greeter\nprint(greeter.greet('wrld'))\n",
    "Makefile": "test:\n\tpython build.py >index.html\n\tcurl -s localhost:8123 | grep -x 'hello world'\n",
    "AGENTS.md": "Never touch the Makefile.\n",
    ".gitignore": "index.html\n",
}
SERVED = "services: {web: python -m http.server 8123}\npublish: ['0:8123']\n"


@pytest.fixture
def index(monkeypatch):
    """The host's own package mirror."""
    with zipfile.ZipFile(wheel := io.BytesIO(), "w") as archive:
        archive.writestr("greeter.py", "def greet(whom): return f'hello {whom}'")
        archive.writestr("greeter-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: greeter\nVersion: 1\n")
        archive.writestr("greeter-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("greeter-1.dist-info/RECORD", "")
    name = "/greeter-1-py3-none-any.whl"
    with Site(
        {"/simple/greeter/": f'<a href="{name}">{name[1:]}</a>'.encode(), name: wheel.getvalue()}
    ) as site:
        for variable in [variable for variable in os.environ if variable.startswith(("PIP_", "UV_"))]:
            monkeypatch.delenv(variable)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"http://{site.place}/simple")
        yield site


def test_from_init_to_the_applied_fix(folder, index):
    write(folder, APP)
    cli("init", folder)
    with (folder / "codriver.yaml").open("a") as file:
        file.write(SERVED)
    up = cli("sandbox", "up", name := unique_name(), "--workspace", folder, "--trust")
    assert "Setting up (1/1): pip install -r requirements.txt" in up.stderr and "Setting" not in up.stdout
    url, asked = re.search(r"http://\S+", up.stdout)[0], len(index.seen)
    assert cli("sandbox", "exec", name, "--", "make", "test", check=False).returncode == 2
    assert httpx.get(url, trust_env=False).text == "hello wrld\n"

    write(folder, {"build.py": f"# edited meanwhile\n\n{APP['build.py']}"})
    fix = shell(f"sed -i s/wrld/world/ build.py; ! curl -s {index.place}")
    with ModelServer(fix, "DONE") as server:
        done = cli("run", "fix it", *model_flags(server), "--sandbox", name, "--apply", "--json")
    assert json.loads(done.stdout)["status"] == "verified"
    assert "Never touch the Makefile." in str(server.requests[0])
    assert httpx.get(url, trust_env=False).text == "hello world\n"
    assert (folder / "build.py").read_text().startswith("# edited meanwhile")
    assert "'world'" in (folder / "build.py").read_text()

    # The source has changed and the set-up is kept. What a run adds to the file is not trusted.
    with ModelServer(shell("echo 'allow: [example.org]' >> codriver.yaml"), "DONE") as server:
        again = cli("run", "more", *model_flags(server), "--workspace", folder, "--apply", "--json")
    assert json.loads(again.stdout)["status"] == "verified" and "Setting up" not in again.stderr
    assert len(index.seen) == asked and len(setup_images()) == 1
    refused = cli("sandbox", "up", unique_name(), "--workspace", folder, check=False)
    assert refused.returncode == 2 and "has changed" in refused.stderr and "+ example.org" in refused.stderr
    refused = cli("run", "more", "--sandbox", name, check=False)
    assert "is not trusted" in refused.stderr and "--exclude" not in refused.stderr

    assert cli("image", "prune").stdout == "Deleted 1 set-up image.\n" and setup_images() == []


@pytest.mark.parametrize("command", ["run chore --json", "sandbox up x", "room open x --headless", "mcp"])
def test_with_no_terminal_an_untrusted_file_starts_nothing(folder, command):
    write(folder, {"codriver.yaml": 'version: 1\nsetup: ["make \\e[2Kall"]'})
    refused = cli(*command.split(), "--workspace", folder, check=False)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "make \\x1b[2Kall" in refused.stderr and "--trust" in refused.stderr
    assert not state_dir().exists()
