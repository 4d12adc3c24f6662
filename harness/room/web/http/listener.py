"""One listening port."""

import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError

from harness.room.address import show_address
from harness.room.errors import RoomError
from harness.room.web import limits
from harness.room.web.http.connection_limit import CappedSocket
from harness.room.web.http.origins import Site


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A broken request is not, and its error would quote it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


_log = logging.getLogger(__name__)
_log.addFilter(_is_our_fault)


async def listen(app: web.Application, site: Site, port: int) -> tuple[web.AppRunner, int]:
    """Returns the port too, which the system picks when `port` is 0."""
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_log,
        auto_decompress=False,
        keepalive_timeout=limits.IDLE_SECONDS,
        max_field_size=limits.HEADER_BYTES,
        shutdown_timeout=limits.HANG_UP_SECONDS / 2,
    )
    await runner.setup()
    host = "127.0.0.1" if site.host == "localhost" else site.host  # one socket, and so one port
    try:
        context = site.certificate.context if site.certificate else None
        await web.SockSite(
            runner, CappedSocket.bound_to(host, port), ssl_context=context, backlog=512
        ).start()
    except (OSError, UnicodeError) as error:
        await runner.cleanup()
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise RoomError(
            f"Cannot listen on {show_address(site.host, port)}: {cause}. Pick another with --web-listen."
        ) from error
    return runner, int(runner.addresses[0][1])
