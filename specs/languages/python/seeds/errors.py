try:
    int("x")
except (ValueError,):
    print("bad")
# ---
try:
    int("x")
except (ValueError, ValueError) as error:
    print(error)
# ---
try:
    [][0]
except (IndexError, KeyError, IndexError):
    print("missing")
# ---
try:
    open("missing.txt")
except IOError as error:
    print(error.errno)
# ---
import os
try:
    os.stat("missing.txt")
except (EnvironmentError, os.error, ValueError):
    print("missing")
# ---
try:
    raise IOError("disk full")
except OSError as error:
    print(repr(error))
# ---
import socket
try:
    raise socket.timeout("slow")
except (socket.timeout, KeyError) as error:
    print(error)
# ---
from socket import timeout
try:
    raise timeout
except TimeoutError:
    print("slow")
# ---
import asyncio
try:
    raise TimeoutError
except asyncio.TimeoutError:
    print("slow")
# ---
try:
    raise ValueError()
except ValueError as error:
    print(repr(error))
# ---
class Failed(Exception): ...
try:
    raise Failed() from None
except Failed as error:
    print(repr(error))
# ---
try:
    int("x")
except ValueError as error:
    print("bad")
# ---
ages = {"ada": 36}
try:
    del ages["bob"]
except KeyError:
    pass
print(ages)
# ---
try:
    raise ValueError("bad size")
except ValueError as error:
    print(error)
# ---
size = 3
try:
    raise ValueError(f"bad size {size}")
except ValueError as error:
    print(error)
# ---
size = 3
try:
    raise ValueError("bad size {}".format(size))
except ValueError as error:
    print(error)
# ---
def parse(text):
    try:
        return int(text)
    except ValueError as error:
        print("failed")
        raise error
print(parse("1"))
# ---
def area(shape):
    if shape != "dot":
        raise NotImplemented
    return 0
print(area("dot"))
# ---
def area(shape):
    if shape != "dot":
        raise NotImplemented("only dots")
    return 0
print(area("dot"))
# ---
def check(size):
    if size < 0:
        ValueError("negative")
    return size
print(check(1))
# ---
try:
    print(int("x"))
except ValueError:
    print("bad")
finally:
    pass
# ---
try:
    print(int("1"))
finally:
    pass
# ---
try:
    print(int("1"))
except ValueError:
    print("bad")
else:
    pass
# ---
import warnings
with warnings.catch_warnings(record=True) as caught:
    warnings.warn("old call")
print(caught[0].message)
# ---
try:
    {}["a"]
except (KeyError,) as error:
    print(repr(error))
# ---
import json
try:
    json.loads("x")
except (json.JSONDecodeError,):
    print("bad")
# ---
try:
    int("x")
except (Exception, ValueError):
    print("bad")
# ---
import select, socket
try:
    raise socket.error(2, "gone")
except (select.error, IOError) as error:
    print(error)
# ---
def stop(size):
    raise StopIteration() if size else KeyError()
try:
    stop(1)
except StopIteration as error:
    print(repr(error))
