for index in range(0, 3):
    print(index)
# ---
count = 4
print(list(range(0, count)))
# ---
names = ["a", "b"]
for index, _ in enumerate(names):
    print(index)
# ---
names = ["a", "b"]
for _, name in enumerate(names):
    print(name)
# ---
def show(names: tuple):
    for index, name in enumerate(names, start=0):
        print(name)
show(("a", "b"))
# ---
names = ["a", "b"]
for index, name in enumerate(names):
    print(index, names[index])
# ---
names = ["a", "b"]
print([names[index].upper() for index, name in enumerate(names)])
# ---
ages = {"ada": 36}
for name, age in ages.items():
    print(name, ages[name])
# ---
ages = {"ada": 36}
print({name: ages[name] + 1 for name, age in ages.items()})
# ---
ages = {"ada": 36}
for _, age in ages.items():
    print(age)
for name, _ in ages.items():
    print(name)
# ---
sizes = (1, 2)
for size in list(sizes):
    print(size)
# ---
for size in list([1, 2]):
    print(size)
# ---
for size in {1, 2, 3}:
    print(size)
# ---
print(sorted(name for name in {"a", "b"}))
# ---
for step in range(2):
    print("tick")
# ---
for size in [1, 2]:
    print(size)
else:
    print("done")
# ---
count = 2
while count:
    count -= 1
else:
    print("done", count)
# ---
for size in [1, 2]:
    print(size)
else:
    pass
# ---
count = 0
while 1:
    count += 1
    if count > 2:
        break
print(count)
# ---
for size in [1, 2, 3]:
    if size == 2:
        continue
    else:
        print(size)
# ---
for size in [1, 2, 3]:
    if size == 1:
        continue
    elif size == 2:
        print(size)
# ---
for size in [1, 2, 3]:
    if size == 3:
        break
    else:
        print(size)
# ---
sizes = [1, 2, 3]
while sizes:
    if sizes.pop() == 1:
        break
    elif sizes:
        print(sizes)
# ---
def doubled(sizes):
    result = []
    for size in sizes:
        result.append(size * 2)
    return result
print(doubled([1, 2]))
# ---
result = [0]
for size in [1, 2, 3]:
    if size > 1:
        result.append(size + 1)
print(result)
# ---
pairs = [("a", 1), ("b", 2)]
result = {}
for key, value in pairs:
    if value > 1:
        result[key] = value
print(result)
# ---
def has_even(sizes):
    for size in sizes:
        if size % 2 == 0:
            return True
    return False
print(has_even([1, 2]), has_even([1]))
# ---
def all_set(flags):
    for flag in flags:
        if not flag:
            return False
    return True
print(all_set([1, 0]), all_set([1]))
# ---
seen = set()
sizes = [1, 2]
for size in sizes:
    seen.add(size)
print(seen)
# ---
seen = {1, 2, 3}
for size in (1, 2):
    seen.discard(size)
print(seen)
# ---
def collect(seen: set, pairs):
    for left, right in pairs:
        seen.add(left + right)
    return seen
print(collect({1}, [(1, 2)]))
# ---
seen = {1, 2}
for size in seen:
    seen.add(size)
print(seen)
# ---
def walk(items):
    for item in items:
        yield item
print(list(walk([1, 2])))
# ---
def walk(ages):
    for name, age in ages.items():
        yield name, age
print(list(walk({"ada": 36})))
# ---
def squares(size):
    result = size * size
    yield result
print(list(squares(3)))
# ---
names = ["a", "b"]
sizes = [1, 2]
print(list(zip(names, sizes)))
# ---
names = ["a", "b"]
for name, size in zip(names, range(5)):
    print(name, size)
# ---
bases = [2, 3]
powers = [3, 2]
print(list(map(pow, bases, powers)))
# ---
sizes = [1, 2, 4]
print(list(zip(sizes, sizes[1:])), list(zip(sizes[:-1], sizes[1:])))
# ---
pairs = [(2, 3), (3, 2)]
print([pow(base, power) for base, power in pairs])
# ---
pairs = [(2, 3), (3, 2)]
print(sum(max(left, right) for left, right in pairs))
# ---
pairs = [(2, 3), (3, 2)]
print({pow(*pair) for pair in pairs})
# ---
from itertools import starmap
bases = [2, 3]
powers = [3, 2]
print(list(starmap(pow, zip(bases, powers))))
# ---
import itertools
print(list(itertools.starmap(max, zip([1, 5], [4, 2], strict=True))))
# ---
ages = {"ada": 36}
try:
    for name, age in ages:
        pass
except ValueError:
    pass
print(ages)
# ---
def odd(sizes):
    for size in sizes:
        if size % 2 == 0:
            continue
        else:
            print(size)
odd([1, 2, 3])
# ---
def show(sizes):
    for size in sizes:
        if size == 1:
            continue
        elif size == 2:
            print(size)
show([1, 2, 3])
# ---
def head(sizes):
    for size in sizes:
        if size > 2:
            break
        else:
            print(size)
head([1, 2, 3])
# ---
def drain(sizes):
    while sizes:
        if sizes.pop() == 1:
            break
        elif sizes:
            print(sizes)
drain([1, 2, 3])
# ---
def first(sizes):
    while 1:
        return sizes.pop()
print(first([1, 2]))
# ---
def find(sizes):
    for size in sizes:
        if size > 1:
            return size
    else:
        return -1
print(find([1]), find([2]))
# ---
from itertools import starmap
sizes = [1, 2]
for pair in starmap(divmod, zip(sizes, range(1, 3))):
    print(pair)
# ---
def total(sizes: list):
    return [size for size in list(sizes)] + [step for step in range(0, len(sizes))]
print(total([4, 5]))
# ---
def show():
    sizes = [1, 2]
    for size in list(sizes):
        print(size)
show()
# ---
for step in list(range(2)):
    print(step)
# ---
sizes = [4, 5]
for index, size in enumerate(sizes, start=0):
    total = sizes[index] + size
    print(total)
# ---
seen = set()
for word in ["a", "bb"]:
    seen.add(len(word))
print(seen)
