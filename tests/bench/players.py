"""Players who keep their connection open and take compressed answers, as browsers do."""

import asyncio
import gzip
import re
import time
from urllib.parse import urlencode

from tests.hosting.remote import Remote, Reply


class Seated:
    """One player at one table of a real server on loopback."""

    def __init__(self, port, *choices):
        self.remote, self.choices, self.stream = Remote(port), choices, None
        self.page = self.remote.table(*choices)

    @property
    def needs_search(self):
        """Whether the next move is North's, who is Expert."""
        return (
            re.search(r"North (is \w+ing|won the bid, and is choosing)…", self.page.text)
            is not None
        )

    async def move(self):
        """Makes the next move, and returns the seconds that its answer took."""
        if self.page.finished:
            self.page = await asyncio.to_thread(self.remote.table, *self.choices)
        page = self.page
        fields = {"match": page.match_id, "step": page.step, "action": page.next_move}
        self.page, seconds = await self.post(f"/matches/{page.match_id}/move/", fields)
        assert self.page.step == page.step + 1
        return seconds

    def hang_up(self):
        self.stream[1].close()
        self.stream = None

    async def post(self, path, fields):
        self.stream = self.stream or await asyncio.open_connection("127.0.0.1", self.remote.port)
        reader, writer = self.stream
        cookies = self.remote.cookies
        body = urlencode(fields | {"csrfmiddlewaretoken": cookies["csrftoken"].value}, doseq=True)
        lines = [
            f"POST {path} HTTP/1.1",
            "Host: 127.0.0.1",
            "HX-Request: true",
            "Accept-Encoding: gzip",
            "Cookie: " + "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items()),
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        began = time.perf_counter()
        writer.write("\r\n".join([*lines, "", body]).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        seconds = time.perf_counter() - began
        assert head.startswith(b"HTTP/1.1 200"), head
        return Reply(200, None, gzip.decompress(content).decode()), seconds
