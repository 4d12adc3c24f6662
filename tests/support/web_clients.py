"""Clients that speak the web page's protocol, with no browser."""

import json
from itertools import count

NUMBERS = count()
KEY = "a key of twelve or more"


class Served:
    def __init__(self, room, server, http, address):
        self.room, self.server, self.http, self.address = room, server, http, address

    def token(self):
        return self.room.invite([f"guest{next(NUMBERS)}"], 3600, "web")[0]

    async def status(self, path="/", method="GET", **headers):
        async with self.http.request(method, self.address + path, headers=headers) as answer:
            return answer.status

    async def greet(self, token, path="/socket", headers=None, **hello):
        headers = {"Origin": self.address} | (headers or {})
        socket = await self.http.ws_connect(self.address + path, headers=headers)
        await socket.send_json({"type": "hello", "token": token, "key": KEY, **hello})
        return Client(self, socket, headers)

    async def join(self, token=None, **how):
        client = await self.greet(token or self.token(), **how)
        client.welcome = await client.next("welcome")
        client.name = client.welcome["name"]
        return client

    async def driver(self):
        client = await self.join()
        self.room.set_drive([self.room.roster.members[client.name]], granted=True)
        await client.next("notice")
        return client


class Client:
    def __init__(self, served, socket, headers):
        self.served, self.socket, self.headers = served, socket, headers
        self.terminal, self.received = b"", 0

    async def receive(self, *, ack=True):
        data = (await self.socket.receive(timeout=60)).data
        self.received += len(data)
        if ack and len(data) > 1000:
            await self.send("ack", bytes=len(data))
        if isinstance(data, bytes):
            self.terminal = self.terminal[-100:] + data
        return {} if isinstance(data, bytes) else json.loads(data)

    async def next(self, name):
        while name not in (message := await self.receive()):
            pass
        return message[name]

    async def sees(self, text):
        while text not in self.terminal:
            await self.receive()

    async def send(self, type, **fields):
        await self.socket.send_json({"type": type, **fields})

    async def api(self, method, path, **options):
        headers = self.headers | {"Codriver-Session": self.welcome["session"]}
        async with self.served.http.request(
            method, self.served.address + path, headers=headers, **options
        ) as answer:
            return answer.status, await answer.text()
