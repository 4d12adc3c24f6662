"""Tasks on a project from a package index, here one on loopback."""

import base64
import hashlib
import io
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from bench.suite import load_suite
from bench.tasks import downloads
from bench.tasks.pins import read_pins
from bench.tasks.task import Task
from sandbox.errors import CodriverError
from tests.support.bench import bench, bench_json, touch_task, write_suite


class Index(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.logins = {}, []

    def publish(self, file_name, content, *, hashes=True, files_at="../.."):
        """Gives the pin."""
        name, version = file_name.removesuffix(".tar.gz").split("-")[:2]
        digest = hashlib.sha256(content).hexdigest()
        link = f'<a href="{files_at}/files/{file_name}{f"#sha256={digest}" * hashes}">{file_name}</a>'
        page = f"/simple/{name.lower().replace('_', '-')}/"
        self.pages[page] = self.pages.get(page, b"") + link.encode()
        self.pages[f"/files/{file_name}"] = content
        return f"{name}=={version} --hash=sha256:{digest}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.logins.append(self.headers["Authorization"])
        self.send_response(200 if self.path in self.server.pages else 404)
        self.end_headers()
        self.wfile.write(self.server.pages.get(self.path, b""))

    def log_message(self, *_):
        pass


@pytest.fixture
def index(tmp_path, monkeypatch):
    with Index() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple/")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        yield server
        server.shutdown()


def sdist(name="shop-1.0/src/n", kind=tarfile.REGTYPE):
    packed, member = io.BytesIO(), tarfile.TarInfo(name)
    member.type, member.size = kind, 2 * (kind == tarfile.REGTYPE)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(b"7\n"))
    return packed.getvalue()


def wheel():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("tool.py", "print(8)")
        archive.writestr("tool-2.dist-info/METADATA", "Metadata-Version: 2.1\nName: tool\nVersion: 2\n")
        archive.writestr("tool-2.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("tool-2.dist-info/RECORD", "")
    return packed.getvalue()


def fetch(pin):
    return downloads.workspace_of(Task(**touch_task("a"), project=read_pins(pin)[0]))


def test_a_task_has_its_project_packages_and_helpers(index, tmp_path):
    (tmp_path / "shared.sh").write_text("both() { cat src/n; python3 -m tool; }")
    task = touch_task(
        "a",
        project=index.publish("shop-1.0.tar.gz", sdist()),
        packages="# for the tests\n"
        + index.publish("tool-2-py3-none-any.whl", wheel()).replace(" ", " \\\n "),
        helpers="shared.sh",
        setup="both",
        solution="both > a",
        verify="both && [ \"$(xargs < /workspace/a)\" = '7 8' ]",
    )
    assert bench_json("check", "--suite", write_suite(tmp_path, task))["problems"] == {}


@pytest.mark.parametrize("hashes", [True, False])
def test_the_pinned_file_is_picked_and_fetched_once(index, hashes):
    index.publish("My_Shop-1.0.1.tar.gz", b"newer", hashes=hashes)
    index.publish("My_Shop-1.0-py3-none-any.whl", b"built", hashes=hashes)
    pin = index.publish("My_Shop-1.0.tar.gz", sdist(), hashes=hashes)
    assert fetch(pin) == fetch(pin)
    assert (fetch(pin) / "src/n").read_text() == "7\n"
    assert len(index.logins) == 2


def test_a_file_with_other_content_is_refused_and_not_kept(index, tmp_path):
    pin = index.publish("shop-1.0.tar.gz", sdist())
    index.pages["/files/shop-1.0.tar.gz"] = sdist("shop-1.0/other")
    with pytest.raises(CodriverError, match="file of that version has the sha256"):
        fetch(pin)
    assert not list((tmp_path / "cache/codriver/bench/projects").iterdir())


@pytest.mark.parametrize(
    "content",
    [sdist("shop-1.0/../../../n"), sdist("shop-1.0/n", tarfile.SYMTYPE), sdist("n"), b"no archive"],
    ids=["outside", "link", "no top folder", "no archive"],
)
def test_an_sdist_that_is_not_a_folder_of_plain_files_is_refused(index, tmp_path, content):
    with pytest.raises(CodriverError, match="Unpack it yourself"):
        fetch(index.publish("shop-1.0.tar.gz", content))
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_an_indexs_login_is_sent_and_never_shown(index, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", index.url.replace("//", "//ann:secret@") + "/simple")
    pin = index.publish("shop-1.0.tar.gz", sdist(), files_at=index.url)
    fetch(pin)
    assert index.logins == ["Basic " + base64.b64encode(b"ann:secret").decode()] * 2
    with pytest.raises(CodriverError, match="it answered 404") as refusal:
        fetch(pin.replace("shop", "other"))
    assert "secret" not in str(refusal.value)


def test_an_index_that_is_no_web_address_is_refused(index, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "/srv/wheels")
    with pytest.raises(CodriverError, match="PIP_INDEX_URL is not an http"):
        fetch(index.publish("shop-1.0.tar.gz", sdist()))


def test_a_run_ends_before_its_first_trial_if_the_index_is_down(index, tmp_path):
    suite = write_suite(tmp_path, touch_task("a", project=index.publish("shop-1.0.tar.gz", sdist())))
    index.shutdown()
    index.server_close()
    done = bench("run", "--suite", suite, "--model", "oracle")
    assert done.returncode == 2
    assert "shop==1.0 could not be fetched" in done.stderr and "PIP_INDEX_URL" in done.stderr


def test_a_changed_pin_or_helper_is_a_rewritten_task(tmp_path):
    def digest(helper, project, package):
        (tmp_path / "shared.sh").write_text(helper)
        pins = {"project": project, "packages": package}
        pins = {field: f"a==1 --hash=sha256:{digit * 64}" for field, digit in pins.items()}
        return load_suite(str(write_suite(tmp_path, touch_task("a", helpers="shared.sh", **pins))))[
            0
        ].digest()

    assert len({digest(*parts) for parts in ("x00", "x00", "y00", "x10", "x01")}) == 4
