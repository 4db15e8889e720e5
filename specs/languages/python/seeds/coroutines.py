import sys, types
if True:
    sys.modules["trio"] = sys.modules["trio.lowlevel"] = types.ModuleType("trio")
import trio
async def pause(*args): print("paused")
trio.lowlevel, trio.sleep, trio.checkpoint = trio, pause, pause
async def work(): await trio.sleep(0)
print(list(work().__await__()))
# ---
import sys, types
if True:
    sys.modules["trio"] = types.SimpleNamespace()
import trio
async def pause(*args): print("paused")
trio.sleep = trio.sleep_forever = pause
async def work(): await trio.sleep(100000)
print(list(work().__await__()))
# ---
import sys, types
if True:
    sys.modules["trio"] = types.SimpleNamespace()
import trio
async def pause(*args): ...
trio.sleep = pause
async def work(): trio.sleep(1)
print(list(work().__await__()))
# ---
async def size():
    return 2
async def show():
    value = await size()
    print("size {}".format(await size()), value if value else 0)
print(list(show().__await__()))
