"""Rate limits, as token buckets. Each server process counts for itself."""

import asyncio
import ipaddress
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from starlette.requests import HTTPConnection

from issen.server.refusal import Refusal


@dataclass(frozen=True)
class Rate:
    what: str
    """A plural, as in "too many chat lines"."""
    burst: int
    per_minute: float
    by_address: bool = False
    """Guests are free, so what costs disk or minutes is counted by address, not by player."""


GUESTS = Rate("new players from this address", 300, 60, by_address=True)
TABLES = Rate("new tables", 200, 60)
REQUESTS = Rate("requests", 10_000, 18_000)
CHECKS = Rate("checks of options", 300, 300)
PREVIEWS = Rate("previews", 300, 200)
DOWNLOADS = Rate("downloads", 300, 120)
CHAT = Rate("chat lines", 10, 20)
OFFERS = Rate("offers", 10, 6)
LESSONS = Rate("moves in lessons", 600, 600)
HINTS = Rate("hints", 30, 20)
REVIEWS = Rate("reviews from this address", 200, 20, by_address=True)
RECORDS = Rate("records from this address", 100, 10, by_address=True)
LARGE_BODIES = Rate("large requests from this address", 200, 120, by_address=True)
LONG_READS = Rate("reads of long games from this address", 30, 30, by_address=True)
LONG_READ = 5000
"""Entries of a log, or moves of a record."""
BYTES = Rate("pictures, rules and records from this address", 32_000_000, 200_000, by_address=True)

Pay = Callable[[int], None]
"""Counts bytes that are about to be stored, or refuses them."""


class Limiter:
    def __init__(self) -> None:
        # When each bucket will be full again, which is all that a bucket needs to remember.
        self._full_at: dict[tuple[Rate, str], float] = {}
        self._lock = threading.Lock()  # bytes are counted in the database's thread

    def spend(self, rate: Rate, key: str, uses: int = 1) -> None:
        """Counts uses by a player's id or an address, or refuses them with a 429."""
        with self._lock:
            now, interval = time.monotonic(), 60 / rate.per_minute
            owed = max(self._full_at.get((rate, key), now) - now, 0.0)
            if (early := owed - (rate.burst - uses) * interval) > 0:
                wait = math.ceil(early)
                raise Refusal(429, f"too many {rate.what}: try again in {wait} s", wait)
            self._full_at[rate, key] = now + owed + uses * interval

    async def pace(self, rate: Rate, key: str) -> None:
        """Like `spend`, but it waits for its turn: for the answer to something already done."""
        with self._lock:
            now, interval = time.monotonic(), 60 / rate.per_minute
            owed = max(self._full_at.get((rate, key), now) - now, 0.0)
            self._full_at[rate, key] = now + owed + interval
        if (early := owed - (rate.burst - 1) * interval) > 0:
            await asyncio.sleep(early)

    def refund(self, rate: Rate, key: str) -> None:
        """Takes back a use that turned out not to count, such as a sign-in that succeeded."""
        with self._lock:
            if (rate, key) in self._full_at:
                self._full_at[rate, key] -= 60 / rate.per_minute

    def forget_idle(self) -> None:
        now = time.monotonic()
        with self._lock:
            self._full_at = {key: full for key, full in self._full_at.items() if full > now}


LOCAL = "local"


def address_of(request: HTTPConnection) -> str:
    """Who is asking, for limits: `LOCAL`, an IPv4 address, or a household's IPv6 network."""
    return _network(request.client.host if request.client else "")


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return LOCAL
    return str(address) if address.version == 4 else f"{int(address) >> 64:x}::/64"
