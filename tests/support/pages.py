"""A room's web page, as a person uses it, and a cable between the two that can be cut."""

import re
import socket
import socketserver
import threading
from contextlib import suppress

from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.rooms import OpenRoom
from tests.support.waiting import wait_until


class WebRoom(OpenRoom):
    def __init__(self, *flags, name=None):
        super().__init__("--web", *flags, name=name)
        [self.owner_link] = re.findall(r"^http\S+", self.opening.stdout, re.M)

    def link(self, guest, seconds=3600):
        return self.ask("invite", guests=[guest], seconds=seconds, host=None, way="web")[0]

    @property
    def port(self):
        return self.folder.record().web["listen"][1]


class BrowserUser:
    def __init__(self, page):
        self.page = page
        expect(page.locator("#name")).not_to_be_empty()

    @classmethod
    def at(cls, devices, link, device=DESKTOP, **options):
        return cls(devices.open(link, device, **options))

    def screen(self):
        rows = self.page.locator(".xterm-rows > div").all_text_contents()
        return "\n".join(row.replace("\xa0", " ").rstrip() for row in rows)

    def sees(self, pattern):
        """In the terminal."""
        wait_until(
            lambda: re.search(pattern, self.screen(), re.M), lambda: f"no {pattern!r} in\n{self.screen()}"
        )
        return self

    def reads(self, text, where="#log"):
        expect(self.page.locator(where)).to_contain_text(text)
        return self

    def click(self, name, role="button"):
        dialogs = self.page.locator("dialog[open]")
        (dialogs.last if dialogs.count() else self.page).get_by_role(role, name=name, exact=True).click()
        return self

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self

    def follow(self, link):
        """Clicks it in the terminal, which finds a link only once the mouse is over it."""
        row = self.page.locator(".xterm-rows > div", has_text=re.compile(f"^{re.escape(link)}"))
        row.hover(position={"x": 30, "y": 8}, force=True)
        expect(self.page.locator(".xterm-cursor-pointer")).to_have_count(1)
        row.click(position={"x": 30, "y": 8}, force=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def type(self, text):
        """Into the terminal."""
        self.page.locator(".xterm-helper-textarea").focus()
        self.page.keyboard.insert_text(text)
        return self

    def run(self, line):
        return self.type(line).press("Enter")

    def say(self, line):
        self.page.get_by_role("textbox", name="Message").fill(line)
        return self.press("Enter")


class Cable(socketserver.ThreadingTCPServer):
    """Passes connections on to a port of loopback."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Wire)
        self.port, self.far_port = self.server_address[1], port
        self.near_ends, self.is_cut, self.heard = [], False, bytearray()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()

    def link(self, link):
        return link.replace(f":{self.far_port}/", f":{self.port}/")

    def cut(self):
        """Only the browser learns of it."""
        self.is_cut = True
        for end in self.near_ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def reconnect(self):
        self.is_cut = False


class _Wire(socketserver.BaseRequestHandler):
    def handle(self):
        cable, near = self.server, self.request
        if cable.is_cut:
            return
        cable.near_ends.append(near)
        with suppress(OSError), socket.create_connection(("127.0.0.1", cable.far_port)) as far:
            threading.Thread(target=_carry, args=(near, far, cable.heard), daemon=True).start()
            _carry(far, near, bytearray())


def _carry(source, sink, heard):
    with suppress(OSError):
        while data := source.recv(65536):
            heard += data
            sink.sendall(data)
