import socket

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from harness.room.web.ports.proxy import PortProxy


async def test_the_proxy_carries_bodies_redirects_and_websockets():
    async def inside(request):
        if request.method == "POST":
            headers = {"Location": "http://localhost:8000/done", "Clear-Site-Data": '"*"'}
            return web.Response(status=303, headers=headers, body=await request.read())
        echo = web.WebSocketResponse(protocols=["hmr"])
        await echo.prepare(request)
        await echo.send_str(f"{request.headers['Origin']} {await echo.receive_str()}")
        return echo

    def serving(handler):
        app = web.Application()
        app.router.add_route("*", "/", handler)
        return Server(app)

    async def outside(request):
        return await proxy.forward(request, 8000, port)

    proxy = PortProxy()
    async with serving(inside) as sandbox, serving(outside) as front, aiohttp.ClientSession() as http:
        port, url = sandbox.port, front.make_url("/")
        async with http.post(url, data=bytes(300_000), allow_redirects=False) as answer:
            assert (answer.status, answer.headers["Location"], await answer.read()) == (
                303,
                "/done",
                bytes(300_000),
            )
            assert "Clear-Site-Data" not in answer.headers
        async with http.ws_connect(url, protocols=["hmr"], origin="https://room.test") as echo:
            await echo.send_str("hello")
            assert (echo.protocol, await echo.receive_str()) == ("hmr", "http://localhost:8000 hello")
        with socket.socket() as silent:
            silent.bind(("127.0.0.1", 0))
            port = silent.getsockname()[1]
            async with http.get(url) as answer:
                assert answer.status == 502 and "port 8000" in await answer.text()
    await proxy.close()
