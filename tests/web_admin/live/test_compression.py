import asyncio
import gzip
import zlib
from concurrent.futures import ThreadPoolExecutor
from random import Random

from web_admin.live.compression import Compressor, compressing


def test_streams_that_share_messages_each_read_back_whole_and_end_as_gzip():
    rng = Random(1)
    messages = [b"", *(rng.randbytes(size).hex().encode() for size in (9, 300, 5000, 20000))]
    streams = [(Compressor(), zlib.decompressobj(31), [], []) for _ in range(3)]
    for message in rng.choices(messages, k=40):
        for compressor, reader, said, wire in rng.sample(streams, 2):
            said.append(message)
            wire.append(compressor.packed(message))
            assert reader.decompress(wire[-1]) == message
    for compressor, _, said, wire in streams:
        whole = b"".join(wire) + compressor.packed(b"bye", last=True)
        assert gzip.decompress(whole) == b"".join(said) + b"bye"


def test_a_message_is_short_only_if_its_own_stream_has_carried_it():
    secret, mine, yours = Random(1).randbytes(1000), Compressor(), Compressor()
    mine.packed(b"data: ")
    first = mine.packed(secret)
    assert len(mine.packed(secret)) < 50
    yours.packed(b"data: ")
    assert len(yours.packed(secret)) == len(first) > 1000


def test_a_message_does_not_overtake_one_that_waits_for_a_slow_reader():
    wire = []

    async def two_senders():
        drained = asyncio.Event()

        async def slow(message):
            await drained.wait()
            wire.append(message["body"])

        send = compressing({"headers": [(b"accept-encoding", b"gzip")]}, slow)
        body = {"type": "http.response.body", "more_body": True}
        page = asyncio.create_task(send({**body, "body": b"page"}))
        await asyncio.sleep(0)
        drained.set()
        await send({**body, "body": b"ping"})
        await page

    # The browser's event loop may be running on this thread.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, two_senders()).result()
    assert zlib.decompressobj(31).decompress(b"".join(wire)) == b"pageping"
