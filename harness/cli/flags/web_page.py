"""The flags of the web page, and how its links are printed."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from typer import Option

from harness.cli.console import at_terminal, err, out
from sandbox.errors import CodriverError

if TYPE_CHECKING:
    from harness.room.web.options import WebOptions

_PANEL = "Web page"
_ONLY_HERE = "This works only on this machine. For other devices, open with --web-listen 0.0.0.0:8443."

Web = Annotated[bool, Option("--web", help="Serve a page for browsers too.", rich_help_panel=_PANEL)]
WebListen = Annotated[
    str | None,
    Option(
        metavar="HOST:PORT",
        help="Where it listens. Default: a free port on loopback. Beyond loopback it speaks only TLS.",
        rich_help_panel=_PANEL,
    ),
]
WebCert = Annotated[
    Path | None,
    Option(
        metavar="FILE", help="Its certificate, in PEM. Default: a self-signed one.", rich_help_panel=_PANEL
    ),
]
WebKey = Annotated[
    Path | None,
    Option(metavar="FILE", help="The key, unless the certificate's file has it.", rich_help_panel=_PANEL),
]
WebUrl = Annotated[
    str | None, Option(metavar="URL", help="Its address behind a reverse proxy.", rich_help_panel=_PANEL)
]
WebPortsUrl = Annotated[
    str | None,
    Option(
        metavar="URL",
        help="The address of published ports behind that proxy, like https://{port}.example.org",
        rich_help_panel=_PANEL,
    ),
]


def web_options(
    web: bool, listen: str | None, cert: Path | None, key: Path | None, url: str | None, ports_url: str | None
) -> "WebOptions | None":
    """Any of the flags turns the page on."""
    from harness.room.address import parse_address
    from harness.room.web.options import WebOptions, parse_ports_url, parse_url

    if not web and all(flag is None for flag in (listen, cert, key, url, ports_url)):
        return None
    if key and not cert:
        raise CodriverError("--web-key needs its certificate. Give that with --web-cert FILE.")
    if cert:
        from harness.room.web import tls

        tls.load(cert, key)  # a wrong file is said before a sandbox is started
    return WebOptions(
        listen=WebOptions().listen if listen is None else parse_address(listen, "--web-listen"),
        cert=str(cert.absolute()) if cert else None,
        key=str(key.absolute()) if key else None,
        url=None if url is None else parse_url(url),
        ports_url=None if ports_url is None else parse_ports_url(ports_url),
    )


def print_owner_link(link: str) -> None:
    out.print("Your own link, with all of the owner's rights. Keep it to yourself:")
    print(link, flush=True)


def print_links(names: list[str], links: list[str]) -> None:
    """One line each. On a terminal, each has its guest's name and a QR code above it."""
    from harness.room.address import is_loopback

    for name, link in zip(names, links, strict=True):
        if sys.stdout.isatty() and out.encoding.startswith("utf"):
            out.print(f"\nFor {name}:", style="bold")
            _print_code(link)
        print(link, flush=True)
    if at_terminal() and links and is_loopback(urlsplit(links[0]).hostname or ""):
        err.print(_ONLY_HERE, style="yellow")


def _print_code(link: str) -> None:
    """Black on white in any terminal, as a camera expects. A character is two modules high."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=3)]
    rows.append([0] * len(rows[0]))
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        cells = "".join(" ▄▀█"[2 * above + below] for above, below in zip(upper, lower, strict=True))
        print(f"\x1b[38;5;16;48;5;231m{cells}\x1b[0m")
