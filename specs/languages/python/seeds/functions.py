def greet(name):
    print(name)
    return None
print(greet("Ada"))
# ---
def greet(name):
    if not name:
        return None
    print(name)
print(greet(""), greet("Ada"))
# ---
def greet(name):
    print(name)
    return
print(greet("Ada"))
# ---
class Log:
    def add(self, line) -> None:
        print(line)
        return None
print(Log().add("a"))
# ---
def half(size):
    if size % 2:
        return
    return size // 2
print(half(3), half(4))
# ---
def half(size):
    if size % 2 == 0:
        return size // 2
print(half(3), half(4))
# ---
def find(items):
    for item in items:
        if item > 1:
            return item
print(find([1]), find([2]))
# ---
def area(width, height):
    result = width * height
    return result
print(area(2, 3))
# ---
import io
def read(text):
    with io.StringIO(text) as file:
        data = file.read()
    return data
print(read("a"))
# ---
def sign(value):
    if value < 0:
        return -1
    else:
        return 1
print(sign(-2), sign(2))
# ---
def sign(value):
    if value < 0:
        return -1
    elif value > 0:
        return 1
    return 0
print(sign(-2), sign(2), sign(0))
# ---
def label(size):
    if size > 9:
        return "big"
    else:
        text = "size " + str(size)
        return text.upper()
print(label(10), label(1))
# ---
def root(value):
    if value < 0:
        raise ValueError(value)
    else:
        return value ** 0.5
print(root(4))
# ---
def check(value):
    if value < 0:
        raise ValueError(value)
    elif value > 0:
        print("plus")
check(1)
# ---
double = lambda size: size * 2
print(double(3))
# ---
def scale(sizes):
    times = lambda size, factor=2: size * factor
    return [times(size) for size in sizes]
print(scale([1, 2]))
# ---
from typing import Callable
double: Callable[[int], int] = lambda size: size * 2
print(double(3))
# ---
names = ["bb", "a"]
print(sorted(names, key=lambda name: len(name)))
# ---
def apply(action):
    return action(1, 2)
print(apply(lambda *args: max(*args)), apply(lambda left, right: min(left, right)))
# ---
from functools import reduce
def total(sizes):
    return reduce(lambda left, right: left + right, sizes, 0)
print(total([1, 2, 3]))
# ---
pairs = [(1, "b"), (2, "a")]
print(sorted(pairs, key=lambda pair: pair[1]))
# ---
rows = [(1, 2, 3)]
print(list(map(lambda row: (row[0], row[2]), rows)), list(map(lambda row: row[1:], rows)))
# ---
print(list(map(lambda size: -size, [1])), list(filter(lambda size: not size, [0, 1])))
# ---
from collections import defaultdict
groups = defaultdict(lambda: [])
groups["a"].append(1)
print(dict(groups))
# ---
from dataclasses import dataclass, field
@dataclass
class Config:
    options: dict = field(default_factory=lambda: {})
print(Config())
# ---
def add(item, items=[]):
    items.append(item)
    return items
print(add(1), add(2, [0]))
# ---
def merge(extra: dict = {}):
    """Merge the options."""
    return {"a": 1, **extra}
print(merge(), merge({"b": 2}))
# ---
def area(width, height):
    return width * height
print(area(**{"width": 2, "height": 3}))
# ---
size = 2
print("a", "b", **{"sep": "-" * size}, end="!\n")
# ---
def show(**options):
    print("a", "b", **{**options})
show(sep="-")
# ---
def total(sizes):
    count = len(sizes)
    return sum(sizes)
print(total([1, 2]))
# ---
def total(sizes):
    _result = sum(sizes)
    return _result + 1
print(total([1, 2]))
# ---
count = total = 0
def add(size):
    global count
    global total
    count, total = count + 1, total + size
add(3)
print(count, total)
# ---
def outer(low, high):
    def widen():
        nonlocal low
        nonlocal high
        low, high = low - 1, high + 1
    return widen(), low, high
print(outer(1, 2))
# ---
def later():
    """Do nothing yet."""
    pass
print(later())
# ---
def later():
    print("soon")
    ...
later()
# ---
for size in [1, 2]:
    pass
    print(size)
# ---
from functools import lru_cache
@lru_cache()
def double(size):
    return size * 2
print(double(2), double(2), double.cache_info())
# ---
import functools
@functools.lru_cache(maxsize=None)
def double(size):
    return size * 2
print(double(2), double(2), double.cache_info())
# ---
from functools import lru_cache
@lru_cache(maxsize=None)
def double(size):
    return size * 2
print(double(2))
# ---
import functools
@functools.lru_cache()
def double(size):
    return size * 2
print(double(2))
# ---
from functools import singledispatchmethod
@singledispatchmethod
def show(value):
    return str(value)
print(show.register(int, hex)(255))
# ---
action = len
print(hasattr(action, "__call__"))
# ---
action = 3
if not getattr(action, "__call__", False):
    print("plain value")
# ---
print("done")
exit(0)
# ---
import sys
print("done", file=sys.stdout)
quit()
# ---
def parse(text):
    try:
        return int(text)
    except ValueError as error:
        return -1
print(parse("1"), parse("x"))
# ---
import io
def read():
    with io.StringIO("a") as file:
        return "done"
print(read())
# ---
def first(items):
    for item in items:
        if item is None:
            return
        return item
print(first([None]), first([1]))
# ---
def show(first=0, second=0, third=0):
    print(first, second, third)
show(1, **{"second": 2}, **{"third": 3})
# ---
def sign(value):
    if value < 0: return -1
    else: return 1
print(sign(-1), sign(1))
# ---
def sign(value):
    if value < 0:
        return -1
    else:
        # zero counts as positive
        return 1
print(sign(-1), sign(1))
# ---
from dataclasses import dataclass, field
@dataclass
class Bag:
    items: list = field(default_factory=lambda: [])
print(Bag())
# ---
make = {"pair": lambda: ()}
print(make["pair"]())
# ---
def tick():
    global count
    global step
    global name
    count, step, name = 1, 2, "a"
tick()
print(count, step, name)
