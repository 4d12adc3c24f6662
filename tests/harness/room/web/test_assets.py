import json

from harness.room.web import assets
from tests.support.checkout import ROOT


def test_the_shipped_xterm_is_the_pinned_release_with_its_licence():
    pinned = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    shipped = {
        f"@xterm/{one.name}": (one / "VERSION").read_text().strip()
        for one in (assets.STATIC / "vendor").iterdir()
        if (one / "LICENSE").exists()
    }
    assert shipped == {name: version for name, version in pinned.items() if name.startswith("@xterm/")}
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
