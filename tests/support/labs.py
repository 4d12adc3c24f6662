"""Real labs, and a student in each kind of window."""

import re
import secrets

from harness.lab.plan import LabFolder
from harness.room.unix.client import request
from tests.support.rooms import cli, ssh_words


class OpenLab:
    def __init__(self, *flags):
        self.name = f"test-{secrets.token_hex(4)}"
        self.folder = LabFolder(self.name)
        self.opening = self.cli("open", "--headless", "--web", *flags)
        [self.page] = re.findall(r"^http\S+", self.opening.stdout, re.M)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        log = self.folder.log.read_text()
        if self.folder.state() != "closed":
            self.cli("close", check=False)
        assert "Traceback" not in log, log

    def cli(self, verb, *arguments, check=True):
        return cli("lab", verb, self.name, *arguments, check=check)

    def say(self, text):
        """What the commands send, without the start-up of a Python for each."""
        return request(self.folder, "say", text=text)

    def invite(self, student, way="ssh"):
        return request(self.folder, "invite", students=[student], host=None, way=way)[0]

    def status(self, student=None):
        status = request(self.folder, "status")
        return next(each for each in status["students"] if each["name"] == student) if student else status


def ssh_login(tmux, invite, size=(160, 50), prompt=r"\$ "):
    """Over ssh, at the prompt."""
    return tmux.start(ssh_words(invite), size).sees("keys: shell").sees(prompt)


def flags_in(text):
    return re.findall(r"flag\{[0-9a-f]{32}\}", text)
