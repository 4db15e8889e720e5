import sys, types
async def pause(*args): print("paused")
sys.modules["trio"] = types.SimpleNamespace(sleep=pause, lowlevel=types.SimpleNamespace(checkpoint=pause))
import trio
async def work():
    await trio.sleep(0)
print(list(work().__await__()))
# ---
import sys, types
async def pause(*args): print("paused")
sys.modules["anyio"] = sys.modules["anyio.lowlevel"] = types.SimpleNamespace(sleep=pause, checkpoint=pause)
import anyio
anyio.lowlevel = anyio
async def work(): await anyio.sleep(0)
print(list(work().__await__()))
# ---
import sys, types
async def pause(*args): print("paused")
sys.modules["trio"] = types.SimpleNamespace(sleep=pause, sleep_forever=pause)
import trio
async def work():
    await trio.sleep(100000)
print(list(work().__await__()))
# ---
import sys, types
async def pause(*args): ...
sys.modules["trio"] = types.SimpleNamespace(sleep=pause)
import trio
async def work():
    trio.sleep(1)
print(list(work().__await__()))
