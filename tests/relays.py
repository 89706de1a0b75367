"""Real Nostr relays on loopback, each a process of its own. The tests and benchmarks use no others."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import islice
from random import SystemRandom
from urllib.parse import urlsplit

from websockets.sync.client import connect

# Below the ports that the system gives out by itself, so that one is still free when its relay starts.
_PORTS = range(20_000, 30_000)


def spare_addresses():
    """Two addresses for a build to name."""
    free = filter(_is_free, SystemRandom().sample(_PORTS, 100))
    return tuple(f"ws://127.0.0.1:{port}" for port in islice(free, 2))


def _is_free(port):
    with socket.socket() as probe, suppress(OSError):
        probe.bind(("127.0.0.1", port))
        return True
    return False


def addresses_in(site):
    """The relays that a built site names. It fails unless they are all on loopback."""
    addresses = re.search(r'data-relays="([^"]*)"', (site / "table/index.html").read_text("utf-8"))[1].split()
    assert addresses
    assert all(re.fullmatch(r"ws://127\.0\.0\.1:[0-9]+", each) for each in addresses), addresses
    return addresses


class Relay:
    """It keeps its events in memory, so it is empty whenever it starts."""

    def __init__(self, address):
        self.address, self.process = address, None

    def start(self):
        command = [sys.executable, __file__, str(urlsplit(self.address).port)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdout.readline().strip() == b"up"

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def stored(self):
        with connect(self.address, proxy=None) as relay:
            relay.send(json.dumps(["REQ", "all", {"kinds": [30078]}]))
            events = []
            while (message := json.loads(relay.recv(10)))[0] == "EVENT":
                events.append(message[2])
            return events


@contextmanager
def running(site):
    relays = [Relay(address) for address in addresses_in(site)]
    try:
        for relay in relays:
            relay.start()
        yield relays
    finally:
        for relay in relays:
            relay.stop()


async def _serve(port):
    from nostr_sdk import LocalRelayBuilder

    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).build()
    await relay.run()
    print("up", flush=True)
    # Its input closes if the tests die, and then it goes too.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
