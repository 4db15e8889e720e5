sizes = [1, 2]
print(list(size * 2 for size in sizes), set(size + 1 for size in sizes))
# ---
sizes = [1, 2]
print(list(size for size in sizes), set(size for size in sizes))
# ---
names = ["a", "bb"]
print(dict((name, len(name)) for name in names))
# ---
names = ["a", "bb"]
print(set([len(name) for name in names]), dict([(name, 1) for name in names]))
# ---
print(set([1, 2]), set((3,)), set([]))
# ---
print(dict([("a", 1), ("b", 2)]), dict((("c", 3),)))
# ---
print(dict(), list(), tuple())
# ---
size = 2
print(dict(width=size, height=3))
# ---
low = 1
print(tuple([low, 2]), tuple((low, 3)), tuple([low]))
# ---
print(tuple([size * 2 for size in range(3)]))
# ---
low = 1
print(list([low, 2]), list((low, 3)))
# ---
sizes = [1, 2]
print(list([size + 1 for size in sizes]))
# ---
sizes = [3, 1, 2]
print(list(sorted(sizes)))
# ---
names = ["bb", "a"]
print(list(sorted(names, key=len, reverse=True)))
# ---
sizes = [3, 1, 2]
print(list(reversed(sorted(sizes))))
# ---
sizes = [3, 1, 2]
print(sorted(list(sizes)), set(tuple(sizes)), list(tuple(sizes)))
# ---
sizes = [3, 1]
print([size for size in sizes], {size for size in sizes})
# ---
pairs = [("a", 1)]
print({key: value for key, value in pairs})
# ---
sizes = [1, 2]
print(list(map(lambda size: size * 2, sizes)))
# ---
sizes = [1, 2]
print(sum(map(lambda size: size + 1, sizes)), dict(map(lambda size: (size, 0), sizes)))
# ---
print(dict({"a": 1}), dict({size: 0 for size in range(2)}))
# ---
sizes = [1, 2]
print(any([size > 1 for size in sizes]), sum([size * 2 for size in sizes]))
# ---
names = ["a", "b"]
print({name: None for name in names})
# ---
names = ["a", "b"]
start = 0
print({name: start for name in names}, {size: "x" for size in range(2)})
# ---
groups = dict.fromkeys(["a", "b"], [])
print(groups)
# ---
print({1, 2, 1})
# ---
print(sorted({"a", "b", "a", "c"}))
# ---
print({"a": 1, "b": 2, "a": 1})
# ---
key = "a"
print({key: 1, key: 1})
# ---
extra = {"b": 2}
print({"a": 1, **{"c": 3}, **extra})
# ---
size = 2
print({**{"width": size, "height": 3}})
# ---
sizes = [1]
sizes.append(2)
sizes.append(3)
print(sizes)
# ---
sizes = [1, 2]
del sizes[:]
print(sizes)
# ---
sizes = [1, 2]
backup = sizes[:]
sizes.append(3)
print(backup, sizes)
# ---
def clone(items: list):
    return items[:]
print(clone([1, 2]))
# ---
def flip():
    sizes = [1, 2, 3]
    sizes = sizes[::-1]
    return sizes
print(flip())
# ---
sizes = [1, 2, 3]
sizes = list(reversed(sizes))
print(sizes)
# ---
seen = {1, 2}
item = 2
if item in seen:
    seen.remove(item)
print(seen)
# ---
def drop(seen: set):
    if 1 in seen:
        seen.remove(1)
    return seen
print(drop({1, 2}), drop({3}))
# ---
sizes = [3, 1, 2]
print(sorted(sizes)[0], sorted(sizes)[-1])
# ---
names = ["bb", "a"]
print(sorted(names, key=len)[0], sorted(names, reverse=True)[0])
# ---
sizes = [1, 2]
print(sizes + [3], (0,) + tuple(sizes))
# ---
sizes = (1, 2)
print(list(sizes)[0], [size * 2 for size in sizes][0])
# ---
rows = [[1], [2, 3]]
print(sum(rows, []))
# ---
ages = {"ada": 36}
if "ada" in ages and ages["ada"]:
    print("known")
# ---
ages = {"ada": 36}
name = "bob"
print("yes" if name in ages and ages[name] else "no")
# ---
ages = {"ada": 36, "bob": 2}
name = "ada"
if name in ages:
    del ages[name]
print(ages)
# ---
def forget(ages: dict):
    if "ada" in ages:
        del ages["ada"]
    return ages
print(forget({"ada": 1}), forget({"bob": 2}))
# ---
ages = {"ada": 36}
print("ada" in ages.keys(), "bob" not in ages.keys())
# ---
ages = {"ada": 36}
for name in ages.keys():
    print(name)
# ---
def names(ages: dict):
    return [name for name in ages.keys()]
print(names({"ada": 36}))
# ---
ages = {"ada": 36}
name = "bob"
if name in ages:
    age = ages[name]
else:
    age = 0
print(age)
# ---
ages = {"ada": 36}
name = "ada"
age = ages[name] if name in ages else 0
print(age)
# ---
ages = {"ada": 36}
name = "bob"
print(ages.get(name, None), ages.get("ada", None))
# ---
print({"a": 1}.get("a", None))
# ---
ages = {"ada": 36}
if not ages.get("bob", 0):
    print("unknown")
# ---
def active(flags: dict):
    return "on" if flags.get("debug", False) else "off"
print(active({}), active({"debug": 1}))
# ---
ages = {"ada": 36}
print(list(zip(ages.keys(), ages.values())) == [("ada", 36)])
# ---
def show(ages: dict):
    for name, age in zip(ages.keys(), ages.values()):
        print(name, age)
show({"ada": 36})
# ---
grid = {(1, 2): "x"}
print(grid[(1, 2)])
# ---
grid = {}
row = 1
grid[(row, 0)] = "x"
print(grid)
# ---
from collections import deque
queue = deque([])
queue.append(1)
print(queue)
# ---
import collections
print(collections.deque((), maxlen=2), collections.deque(list(), 3))
# ---
from collections import deque
print(deque(iterable=[], maxlen=2), deque(""))
# ---
from collections import defaultdict
groups = defaultdict(default_factory=list)
print(groups.get("a"))
# ---
def first(pair):
    head, tail = pair
    return head
print(first((1, 2)))
# ---
sizes = [
    1,
    2
]
print(sizes)
# ---
ages = {
    "ada": 36
}
print(
    ages
)
# ---
print([1, 2,], {"a": 1,}, (1, 2,), max(1, 2,))
# ---
size = 2
print((size), ((size + 1)))
# ---
sizes = [1, 2]
print(sum((size for size in sizes)), (("text")))
# ---
sizes = [1, 2]
print(max(sizes, 0, key=bool,))
# ---
def area(width, height,):
    return width * height
print(area(2, 3,))
# ---
def area(
    width,
    height
):
    return width * height
print(area(2, 3))
# ---
from math import (
    ceil,
    floor
)
print(ceil(1.5), floor(1.5))
# ---
low = 1
print({low, 2, 2}, {0.5, 0.5}, {None, None})
# ---
names = ["a", "b"]
print({name: True for name in sorted(names)}, {char: 0 for char in "xy"})
# ---
base = {"a": 1}
print({**base, **{"b": 2, **base}, **{}})
# ---
grid = {(1, 2): "x", (3,): "y"}
row, col = 1, 2
print(grid[(row, col)], grid[(3,)])
# ---
import collections
ages = collections.OrderedDict(ada=36)
print([name for name in ages.keys() if name in ages.keys()])
# ---
def lookup(ages: dict, name):
    return ages.get(name, None)
print(lookup({"ada": 36}, "ada"), lookup({}, "bob"))
# ---
def options(**flags):
    return flags.get("debug", None), "debug" in flags.keys()
print(options(debug=1), options())
# ---
flags = {"debug": []}
print(bool(flags.get("debug", [])), [name for name in flags if flags.get(name, "")])
# ---
print(sorted([3, 1, 2])[0], sorted("bca", reverse=True)[-1])
# ---
sizes = [1]
rows = [sizes[:], sizes[:] + [2]]
print(rows)
# ---
from collections import deque
print(deque(set()), deque(dict(), maxlen=1), deque(tuple()))
