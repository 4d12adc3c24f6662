"""A room in this process, on a real sandbox, and people in it who need no terminal."""

import re
from contextlib import asynccontextmanager, nullcontext

from harness.agent.settings import RunSettings
from harness.room.core.lobby import SingleRoom
from harness.room.core.presence import Presence
from harness.room.core.room import Room
from harness.room.core.setup import AiSetup
from harness.room.screen.recorder import recording
from harness.room.screen.window import Window
from harness.room.storage.journal import ACTS, read_journal
from harness.room.terminal.emulator import Emulator
from sandbox import Sandbox
from tests.support.waiting import eventually


@asynccontextmanager
async def open_room(folder, model=None, approve=False, setup=None, ai=None, **sandbox):
    ai = AiSetup(lambda: nullcontext(model), RunSettings(strategy="tools"), approve, **(ai or {}))
    async with Sandbox.start(**sandbox) as box:
        room = Room("demo", "olga", box, folder, ai, setup)
        room.invites.issue(["dee", "wim"], 0, 1e12)
        with recording(room, folder):
            async with room.running():
                yield room


async def until_resized(room):
    """Until then keys wait, and a revoke would drop them."""
    await eventually(lambda: room.box.terminal._keyboard._new_size is None)


class Person:
    """At the text screen."""

    def __init__(self, size):
        self.screen = Emulator(*size)
        self.congested = False
        self.silent = False
        self.received = 0
        self.window = Window(self, size)

    @classmethod
    async def join(cls, room, name, size=(160, 50)):
        person = cls(size)
        await person.window.enter(SingleRoom(room), name)
        person.presence = person.window.presence
        return person

    def send(self, picture):
        self.received += len(picture)
        self.screen.feed(picture.encode())

    async def check(self, seconds):
        if self.silent:
            self.presence.leave()

    def end(self, words):
        pass

    def type(self, text):
        self.window.receive(text.encode())
        return self.window.view.notice

    def enter(self, line):
        return self.type(f"{line}\r")

    async def sees(self, pattern):
        await eventually(lambda: re.search(pattern, self.screen.text(), re.M), self.screen.text)


class StreamViewer:
    """With an emulator of their own, as in a browser."""

    def __init__(self, room, name, size=None):
        self.screen = Emulator(2, 2)
        self.paints = 0
        self.farewell = None
        self.presence = Presence(room, name, self, size)

    def paint(self):
        self.paints += 1
        if output := self.presence.output():
            if output.reset:
                self.screen = Emulator(*output.size)
            self.screen.feed(output.data)

    def notify(self, words):
        pass

    def drive_changed(self, drives):
        pass

    async def check(self, seconds):
        pass

    def end(self, farewell):
        self.farewell = farewell

    def chat(self):
        return "\n".join(f"{line.who} {line.text}" for line in self.presence.chat())

    async def sees(self, pattern):
        await eventually(lambda: re.search(pattern, self.screen.text(), re.M), lambda: self.screen.text())

    async def hears(self, pattern):
        await eventually(lambda: re.search(pattern, self.chat(), re.M), self.chat)


def acts(folder):
    return [entry[1:] for entry in read_journal(folder / ACTS)]


def prompts(model):
    return "\n".join(message.text for request in model.requests for message in request.messages)


async def files(room):
    return (await room.box.check("ls")).output.split()
