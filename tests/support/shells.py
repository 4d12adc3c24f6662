"""Watching a terminal, and looking into its container."""

from sandbox.terminal.text import clean
from tests.support.waiting import eventually


async def command_lines(terminal):
    """Of every live process in the container, with no help from ps."""
    _, listing = await terminal.helper(
        'for f in /proc/[0-9]*/cmdline; do mapfile -d "" w <$f && echo "${w[*]}"; done', timeout=20
    )
    return [line for line in listing.decode().splitlines() if line]


class Watcher:
    """What a person at the terminal sees."""

    def __init__(self, terminal):
        self.bytes = bytearray()
        self.stop = terminal.watch(self.bytes.extend)

    @property
    def text(self):
        return clean(self.bytes.decode(errors="replace"))

    async def sees(self, text):
        await eventually(lambda: text.encode() in self.bytes)
