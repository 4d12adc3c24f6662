"""The Midnight Bakery's shop. Its holes are on purpose: run it nowhere but in the lab."""

import os
import socketserver
import threading
from base64 import b64decode, b64encode
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

OVEN_PORT = 8451  # on 127.0.0.1 only, so nobody outside can reach it. Unhackable!
NOBODY = 65534
MOST_BYTES = 65536
FLAGS = {file.name: file.read_text().strip() for file in Path("/root/flags").iterdir()}
FRONT = """<h1>The Midnight Bakery</h1>
<p>Open when you should be asleep. Search engines: please mind our rules for robots.</p>
<ul>
  <li><a href="/recipe?name=scones.txt">Our scones</a>
  <li><a href="/recipe?name=rye.txt">Our rye</a>
  <li><a href="/office">Office (the baker only)</a>
  <li><a href="/preview?url=http://bakery/robots.txt">Have a page printed on a cake</a>
</ul>
<!-- TODO: move the secret recipe out of /srv/secret-recipe.txt. The code is in /srv/bakery/server.py -->"""
Answer = tuple[int, str]


def office(cookie: str) -> Answer:
    badge = cookie.partition("badge=")[2].partition(";")[0]
    role = b64decode(badge + "==").decode(errors="replace").strip().removeprefix("role=")
    if role == "baker":
        return 200, f"Good evening, Mrs. Crumb. Tonight's word for the safe: {FLAGS['office']}"
    return 403, f"Only the baker may come in. Your badge says: {role or 'nothing, for you sent no cookie'}."


def recipe(name: str) -> Answer:
    with open(f"/srv/bakery/recipes/{name}", errors="replace") as file:
        return 200, file.read(MOST_BYTES)


def preview(url: str) -> Answer:
    parts = urlsplit(url)
    if parts.scheme != "http" or not parts.hostname:
        return 400, "Give a url that starts with http://"
    if "localhost" in url.lower():
        return 403, "Nice try. My nephew has blocked the word localhost."
    connection = HTTPConnection(parts.hostname, parts.port or 80, timeout=3)
    connection.request("GET", parts.path or "/")
    return 200, f"Your cake will say:\n\n{connection.getresponse().read(MOST_BYTES).decode(errors='replace')}"


class Shop(BaseHTTPRequestHandler):
    def answer(self, path: str, query: dict[str, str]) -> Answer:
        match path.rstrip("/"):
            case "":
                return 200, FRONT
            case "/robots.txt":
                return 200, "User-agent: *\nDisallow: /burnt-batches"
            case "/burnt-batches":
                return 200, f"Monday: 40 buns. Tuesday: the oven glove.\n{FLAGS['robots']}"
            case "/office":
                return office(self.headers.get("Cookie", ""))
            case "/recipe":
                return recipe(query.get("name", ""))
            case "/preview":
                return preview(query.get("url", ""))
        return 404, "We do not bake that."

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        try:
            status, text = self.answer(url.path, dict(parse_qsl(url.query)))
        except (OSError, ValueError, HTTPException) as error:
            status, text = 500, f"Something has boiled over: {error}"
        self.send_response(status)
        self.send_header("Content-Type", f"text/{'html' if text == FRONT else 'plain'}; charset=utf-8")
        self.send_header("Set-Cookie", f"badge={b64encode(b'role=customer').decode()}")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(f"{text.rstrip()}\n".encode())

    do_HEAD = do_GET


class Oven(Shop):
    def answer(self, path: str, query: dict[str, str]) -> Answer:
        return 200, f"OVEN CONTROL. 220 degrees. Override code: {FLAGS['oven']}"


class Hatch(socketserver.StreamRequestHandler):
    timeout = 60

    def handle(self) -> None:
        self.wfile.write(b"Delivery hatch. Say what you bring. We are waiting for flour.\n")
        is_flour = b"flour" in self.rfile.readline(200).lower()
        self.wfile.write(f"At last! Your receipt: {FLAGS['hatch']}\n".encode() if is_flour else b"Go away.\n")


def main() -> None:
    doors = {("", 31337): Hatch, ("127.0.0.1", OVEN_PORT): Oven, ("", 80): Shop}
    servers = [ThreadingHTTPServer(address, handler) for address, handler in doors.items()]
    os.setgroups([])  # from here on, the files in /root/flags are out of its reach
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    for server in servers:
        threading.Thread(target=server.serve_forever, args=[3600]).start()


main()
