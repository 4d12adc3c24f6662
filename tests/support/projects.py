"""Project folders, and what their set-ups leave in podman."""

import json

from sandbox.paths import state_dir
from tests.support.containers import podman


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def setup_images():
    """Those of this test's state folder."""
    images = json.loads(podman("images", "--format=json", "localhost/codriver-setup"))
    ours = (each for each in images if each["Labels"]["codriver.setup"].startswith(str(state_dir())))
    return sorted({tag for each in ours for tag in each["Names"]})
