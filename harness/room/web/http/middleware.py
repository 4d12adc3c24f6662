"""What every request to the page's own origin passes through."""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from harness.room.text import escape_controls
from harness.room.web.http.origins import Site
from sandbox.errors import CodriverError

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
WRONG_HOST = (
    "The room does not answer to this host name. Its owner can name it with `invite --host`,"
    " or with --web-url if it is a reverse proxy's."
)
_WRONG_ORIGIN = "Only the room's own page may do that. Behind a reverse proxy, open the room with --web-url."


async def guard(site: Site, request: web.Request, handler: Handler) -> web.StreamResponse:
    _check(site, request)
    try:
        return await handler(request)
    except CodriverError as error:
        return web.Response(status=400, text=escape_controls(str(error)))


def _check(site: Site, request: web.Request) -> None:
    if not site.answers_to(request.headers.get(hdrs.HOST, "")):
        raise web.HTTPForbidden(text=WRONG_HOST)
    origin = request.headers.get(hdrs.ORIGIN)
    only_reads = request.method in ("GET", "HEAD") and hdrs.UPGRADE not in request.headers
    if not (only_reads if origin is None else site.is_own_origin(origin, request.host.lower())):
        raise web.HTTPForbidden(text=_WRONG_ORIGIN)


def add_headers(response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers[hdrs.SERVER] = "codriver"
