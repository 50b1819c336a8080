"""Argon2, kept off the event loop and out of transactions."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from issen.core.errors import IssenError

SHORTEST, LONGEST = 8, 200

# 19 MiB a hash, two at a time: a roomful of sign-ins must not exhaust a small machine.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_THREADS = ThreadPoolExecutor(2, "issen-argon2")


def hash_now(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise IssenError(f"A password has {SHORTEST} to {LONGEST} characters.")
    return _HASHER.hash(password)


async def hashed(password: str) -> str:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, hash_now, password)


async def matches(password_hash: str, password: str) -> bool:
    loop = asyncio.get_running_loop()
    try:
        return await loop.run_in_executor(_THREADS, _HASHER.verify, password_hash, password)
    except VerificationError:
        return False
