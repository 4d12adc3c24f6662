"""Makes docs/room.png from a real room: an owner and two guests in Chromium, and a model at work.

Run it from the project's root: python -m docs.room_picture [--model M] [--base-url URL]
"""

import argparse
import os
import re
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import Devices, start_chromium
from tests.support.pages import BrowserUser, WebRoom

LAPTOP = {"viewport": {"width": 1180, "height": 680}, "device_scale_factor": 1.5, "color_scheme": "dark"}
TASK = "count the lines with ERROR in app.log"
LOG = """\
09:14:02 INFO  listening on port 8080
09:14:09 ERROR no such table: orders
09:15:31 WARN  slow query, 2.4 s
09:15:40 ERROR no such table: orders
09:16:12 INFO  health check passed
09:16:55 ERROR connection reset
"""


def play(room: WebRoom, devices: Devices, picture: Path) -> None:
    ann = BrowserUser.at(devices, room.owner_link, LAPTOP)
    bob, cy = (BrowserUser.at(devices, room.link(name)) for name in ("bob", "cy"))
    bob.say("the shop is down again. can I look?").click("Ask for drive")
    ann.reads("asking", "#people").say("/grant bob ai")
    bob.reads("You have drive", "#drive").run("ls --color -l").sees("app.log")
    bob.run("grep --color -E 'ERROR|$' app.log").sees("connection reset")
    cy.say("how often does that happen?")
    bob.reads("how often").say(f"/ai {TASK}")
    expect(ann.page.locator("#ai")).to_contain_text(re.compile("claimed|verified|stopped"), timeout=600_000)
    ann.page.evaluate("document.activeElement.blur()")
    ann.page.screenshot(path=picture)
    print(ann.screen().rstrip(), ann.page.locator("#ai").inner_text(), sep="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--to", type=Path, default=Path(__file__).with_name("room.png"))
    options, model_flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"XDG_STATE_HOME": f"{scratch}/state", "LOGNAME": "ann"}
        project = Path(scratch, "shop")
        (project / "src").mkdir(parents=True)
        (project / "app.log").write_text(LOG)
        with (
            WebRoom("--workspace", project, *model_flags, name="pairing") as room,
            start_chromium() as browser,
        ):
            play(room, Devices(browser), options.to)


if __name__ == "__main__":
    main()
