"""The question about a project file, at a real terminal."""

import shlex

from harness.project import trust
from harness.project.file import load
from tests.support.runs import CODRIVER
from tests.support.waiting import wait_until


def test_it_is_asked_until_the_answer_is_yes(pane, tmp_path):
    def screen():
        return "\n".join(pane.capture_pane())

    (tmp_path / "codriver.yaml").write_text("version: 1\nimage: localhost/absent\nallow: [example.org]")
    command = shlex.join([*CODRIVER, "room", "open", "demo", "--workspace", str(tmp_path)])
    for answer, ending in (("", "nothing was started"), ("y", "no local image"), (None, "no local image")):
        pane.send_keys(f"clear; {command}; echo ended $? {answer}", literal=True)
        if answer is not None:
            wait_until(
                lambda: "Trust it? [y]es / [n]o (no):" in screen() and "ended 2" not in screen(), screen
            )
            assert "example.org" in screen()
            pane.send_keys(answer)
        wait_until(lambda answer=answer: f"ended 2 {answer}".strip() in screen(), screen)
        assert ending in screen().replace("\n", "")
        assert trust.is_trusted(load(tmp_path)) == (answer != "")
