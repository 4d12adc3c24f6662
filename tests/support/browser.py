"""The machine's Chromium, driven by playwright. Import the fixtures into a module that has no async tests."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 90_000
_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def start_chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Chromium is not on PATH. Install it with: make test-packages"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


class Devices:
    """Each page that it opens has cookies and storage of its own, as another person's device has."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.faults = []
        """Uncaught errors, and whatever a content policy refused."""

    def open(self, url, device=DESKTOP, **options):
        context = self._browser.new_context(**device | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        context.on("console", self._hear)
        page = context.new_page()
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _hear(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


@pytest.fixture(scope="module")
def chromium():
    with start_chromium() as browser:
        yield browser


@pytest.fixture
def devices(chromium):
    devices = Devices(chromium)
    yield devices
    devices.close()
    assert not devices.faults, devices.faults
