"""Real rooms, and real terminals on them: `ssh` and `codriver room join` in a private tmux."""

import json
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import libtmux

from tests.support.runs import CODRIVER
from tests.support.waiting import wait_until

# The person who runs the tests may have keys, an agent and settings of their own.
OWN_SSH = ["-F", "/dev/null", "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes"]


def cli(*arguments, check=True):
    done = subprocess.run([*CODRIVER, *map(str, arguments)], capture_output=True, text=True, timeout=120)
    assert not check or done.returncode == 0, done.stderr
    return done


def attempt(words):
    return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)


def new_key(folder, name):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    return folder / name


def ssh_words(invite, key=None, *options):
    identity = ["-i", str(key)] if key else ["-o", "PubkeyAuthentication=no"]
    program, *rest = shlex.split(invite)
    return [program, *OWN_SSH, *identity, *options, *rest]


class OpenRoom:
    def __init__(self, *flags, name=None):
        self.name = name or f"test-{secrets.token_hex(4)}"
        self.opening = cli("room", "open", self.name, "--headless", *flags)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        log = self.folder.log.read_text()
        cli("room", "close", self.name, check=False)
        assert "Traceback" not in log, log

    @property
    def folder(self):
        from harness.room.storage.folder import RoomFolder

        return RoomFolder(self.name)

    def ask(self, do, **details):
        """What the commands send, without the start-up of a Python for each."""
        from harness.room.unix.client import request

        return request(self.folder, do, **details)

    def say(self, text):
        return self.ask("say", text=text)

    def invite(self, guest, seconds=3600):
        return self.ask("invite", guests=[guest], seconds=seconds, host=None)[0]

    def inside(self, script):
        """Looks into the container behind the room's back."""
        command = ["podman", "exec", f"codriver-{self.name}", "bash", "-c", f"({script}\n); true"]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr  # or a failure of podman would pass for "nothing there"
        return done.stdout

    def acts(self):
        lines = (self.folder.opening() / "journal.jsonl").read_text().split("\n")[1:-1]
        return [(entry["who"], entry["act"], entry["text"]) for entry in map(json.loads, filter(None, lines))]


class Tmux:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="tmux-"))
        config = self._folder / "config"
        config.write_text("set -g status off\nset -g set-clipboard on\nset -g escape-time 0\n")
        self.server = libtmux.Server(socket_path=str(self._folder / "socket"), config_file=str(config))
        return self

    def __exit__(self, *_):
        self.server.cmd("kill-server")
        shutil.rmtree(self._folder)

    def start(self, words, size=(80, 24)):
        """Runs a command, and afterwards says how it ended and whether it left the tty as it was."""
        script = (
            f"echo before; was=$(stty -g); {shlex.join(words)}; code=$?;"
            ' [ "$was" = "$(stty -g)" ] && echo "ended $code, tty restored"; exec cat'
        )
        command = shlex.join(["env", "LC_ALL=C.UTF-8", "sh", "-c", script])
        name = secrets.token_hex(4)
        session = self.server.new_session(name, x=size[0], y=size[1], window_command=command)
        return TmuxPane(session.active_pane, self._folder)

    def guest(self, invite, key=None, size=(80, 24)):
        return self.start(ssh_words(invite, key), size).sees("keys: chat")

    def owner(self, room, size=(80, 24)):
        return self.start([*CODRIVER, "room", "join", room.name], size).sees("keys: chat")


class TmuxPane:
    def __init__(self, pane, folder):
        self.pane = pane
        self._folder = folder

    def screen(self, *flags):
        return "\n".join(self.pane.cmd("capture-pane", "-p", *flags).stdout)

    def status(self):
        return self.screen().rpartition("\n")[2]

    def fact(self, name):
        return "".join(self.pane.cmd("display-message", "-p", f"#{{{name}}}").stdout)

    @property
    def pid(self):
        """Of the command that was started."""
        shell = self.fact("pane_pid")
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    @contextmanager
    def silenced(self):
        """As on a dead link: the connection stays up, and nothing comes back."""
        pid = self.pid
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(pid, signal.SIGCONT)

    def sees(self, pattern):
        wait_until(
            lambda: re.search(pattern, self.screen(), re.M), lambda: f"no {pattern!r} in\n{self.screen()}"
        )
        return self

    def loses(self, pattern):
        wait_until(
            lambda: not re.search(pattern, self.screen(), re.M), lambda: f"{pattern!r} in\n{self.screen()}"
        )
        return self

    def press(self, *keys):
        self.pane.cmd("send-keys", *keys)
        return self

    def type(self, text):
        return self.press("-H", *(f"{byte:02x}" for byte in text.encode()))

    def enter(self, line):
        return self.type(f"{line}\r")

    def paste(self, text):
        file = self._folder / "paste"
        file.write_text(text)
        self.pane.server.cmd("load-buffer", str(file))
        self.pane.cmd("paste-buffer", "-p", "-d")
        return self

    def to_shell(self):
        return self.press("C-]").sees("keys: shell")

    def to_chat(self):
        return self.press("C-]").sees("keys: chat")

    def resize(self, cols, rows):
        self.pane.window.resize(width=cols, height=rows)
        return self
