"""The question about a project file, at a real terminal."""

import shlex

from harness.project import trust
from harness.project.file import load
from tests.support.runs import CODRIVER
from tests.support.waiting import start_on_a_clear_screen, wait_until


def test_it_is_asked_until_the_answer_is_yes(pane, tmp_path):
    def screen():
        return "\n".join(pane.capture_pane())

    (tmp_path / "codriver.yaml").write_text("version: 1\nimage: localhost/absent\nallow: [example.org]")
    command = shlex.join([*CODRIVER, "room", "open", "demo", "--workspace", str(tmp_path)])
    for answer, ending in (("", "nothing was started"), ("y", "no local image"), (None, "no local image")):
        start_on_a_clear_screen(pane, f"{command}; echo ended $?")
        if answer is not None:
            wait_until(lambda: "Trust it? [y]es / [n]o (no):" in screen(), screen)
            assert "example.org" in screen()
            pane.send_keys(answer)
        wait_until(lambda: "ended 2" in screen(), screen)
        assert ending in screen().replace("\n", "")
        assert ("Trust it?" in screen()) == (answer is not None)
        assert trust.is_trusted(load(tmp_path)) == (answer != "")
