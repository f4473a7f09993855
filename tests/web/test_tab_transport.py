"""The tab's transport, with no browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from umbra import Game, Settings
from umbra.web.app import create_app
from umbra.web.browser.transport import Transport


def test_a_backup_reports_each_colony_and_stops_where_it_is_given_up(library):
    for seed in range(4):
        library.create(Game.new(Settings(seed=seed)))
    shares, replies = [], asyncio.Queue()

    def progress(request, share, doing):
        shares.append(share)
        if share == 0.25:
            transport.abandon(request)

    async def back_up():
        head = {"id": "1", "method": "POST", "address": "/backup", "headers": [], "persisted": False}
        transport.receive(json.dumps(head), SimpleNamespace(to_bytes=bytes))
        return await replies.get()

    worker = SimpleNamespace(progress=progress, reply=lambda _, head, body: replies.put_nowait(body))
    transport = Transport(create_app(library), "https://example.org/", worker, None)
    with ThreadPoolExecutor() as elsewhere:  # Playwright may have left its loop running on this thread.
        assert elsewhere.submit(asyncio.run, back_up()).result() == b""
    assert shares == [0, 0.25]
