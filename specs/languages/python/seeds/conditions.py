name = ""
default = "guest"
print(name if name else default)
# ---
def pick(items):
    return items[0] if items[0] else len(items)
print(pick([0, 1]), pick([5]))
# ---
name = "Ada"
default = "guest"
print(default if not name else name)
# ---
count = 3
print(True if count > 2 else False)
# ---
items = [1]
print(True if items else False, False if items else True)
# ---
left = 1
right = 2
print(not left == right, not left != right)
# ---
def check(state):
    if not state == "done":
        return "busy"
    return "idle"
print(check("done"), check("new"))
# ---
size = 3
if not size != 3:
    print("three")
# ---
items = [1]
print(not not items)
# ---
ready = True
if not (not ready):
    print("go")
# ---
ready = True
print(ready and not ready, ready or not ready)
# ---
ready = False
if ready or True:
    print("always")
# ---
ready = True
print(ready and False)
# ---
name = ""
print(name or "guest" or "nobody", 0 and name)
# ---
count = 3
print(3 == count, 10 > count)
# ---
LIMIT = 5
size = 2
if LIMIT >= size:
    print("fits")
# ---
name = "Ada"
pair = (1, 2)
print("Ada" != name, (1, 2) == pair)
# ---
low = 1
mid = 2
high = 3
print(low < mid and mid < high)
# ---
def inside(value):
    return 0 <= value and value <= 9
print(inside(4), inside(12))
# ---
size = 5
limit = 9
if limit > size and size >= 1 and limit:
    print("ok")
# ---
color = "red"
print(color == "red" or color == "blue")
# ---
code = 3
print(code != 1 and code != 2)
# ---
value = 2
low = 1
high = 2
if value == low or value == high:
    print("edge")
# ---
color = "red"
print(color in ["red"], color not in ("blue",))
# ---
code = 2
wanted = 2
print(code in {wanted})
# ---
char = "a"
print(char in "a")
# ---
code = 2
print(code in frozenset([2]), code not in set([1]))
# ---
code = 2
print(code in (1, 2, 3), code not in ["a", "b"])
# ---
item = 3
items = [1, 2]
print(not item in items)
# ---
value = 3
if not value is None:
    print(value)
# ---
left = []
right = []
print(not left is right, not (1 in left))
# ---
value = None
print(value == None, None != value)
# ---
ready = True
if ready == True:
    print("go")
print(ready != False, ready == False)
# ---
count = 3
print(count is 3, count is not 4)
# ---
mode = "r"
if mode is "r":
    print("read")
# ---
items = [1]
print(items is not (), items is None)
# ---
value = 2
print(isinstance(value, int) or isinstance(value, float))
# ---
value = "a"
print(isinstance(value, (int, str)), issubclass(bool, (int, float)))
# ---
value = None
print(isinstance(value, type(None)))
# ---
value = 3
print(isinstance(value, (type(None),)))
# ---
value = None
print(type(value) is type(None))
# ---
value = 3
print(type(value) != type(None), type(None) == type(value))
# ---
print(type(1), type(""), type(2.5), type(b""), type(True))
# ---
value = 4
print(isinstance(value, type(0)))
# ---
first = True
second = False
third = True
print(first and second or third)
# ---
size = 3
if size > 9 or size > 1 and size < 5:
    print("ok")
# ---
items = [1]
if len(items):
    print("some")
# ---
name = ""
if not len(name):
    print("empty")
# ---
stack = [1, 2]
while len(stack):
    print(stack.pop())
# ---
def describe(items: list):
    return "some" if len(items) else "none"
print(describe([]), describe([1]))
# ---
size = 3
if size > 1:
    if size < 5:
        print("small")
# ---
def grade(score):
    if score > 8:
        print("high")
    else:
        if score > 4:
            print("mid")
grade(9), grade(5), grade(1)
# ---
size = 0
if size > 0:
    print("plus")
else:
    if size < 0: print("minus")
    else: print("zero")
# ---
def positive(value):
    if value > 0:
        return True
    else:
        return False
print(positive(1), positive(-1))
# ---
def missing(item, items):
    if item in items:
        return False
    return True
print(missing(1, [1]), missing(2, [1]))
# ---
def filled(items):
    if items:
        return True
    return False
print(filled([]), filled([1]))
# ---
size = 3
if size > 2:
    label = "big"
else:
    label = "small"
print(label)
# ---
name = ""
if name:
    label = name
else:
    label = "guest"
print(label)
# ---
code = 2
if code == 1:
    print("known")
elif code == 2:
    print("known")
# ---
def check(name, size):
    if not name:
        return "bad"
    elif size < 0 or size > 9:
        return "bad"
    return "good"
print(check("", 1), check("a", 10), check("a", 1))
# ---
size = 3
if size > 1:
    print("big")
else:
    pass
# ---
size = 3
if size > 1:
    pass
print(size)
# ---
items = [1, 2]
if items.pop():
    pass
print(items)
# ---
size = 3
assert size > 1 and size < 5
print(size)
# ---
size = 3
assert not (size < 1 or size > 5)
print(size)
# ---
size = 3
assert size > 1, print("too small")
print(size)
# ---
try:
    assert False, "unreachable"
except AssertionError as error:
    print(error)
# ---
print(0 if 0 else 5, "a" if "a" else "b")
# ---
ages = {"ada": 0}
default = 18
age = ages["ada"] if ages["ada"] else default + 1
print(age)
# ---
def title(name: str, default: str):
    return name if name else default
print(title("", "guest"), title("Ada", "guest"))
# ---
def check(size):
    if size > 1:
        if size % 2 or size > 9:
            return "odd or big"
    return "other"
print(check(1), check(2), check(3))
# ---
size = 3
if size < 0:
    print("minus")
elif size:
    if not size > 5:
        print("small")
# ---
value = 3
print(isinstance(value, type(None) | type(None)), not isinstance(value, type(None)))
# ---
def empty(value):
    return type(value) is not type(None)
print(empty(None), empty(0))
# ---
sizes = {1, 2}
if sizes and not len(sizes) or len(sorted(sizes)):
    print("some")
# ---
assert len([1, 2])
print([word for word in ["", "a"] if len(str(word))])
# ---
low, mid, high = 1, 2, 3
print((low < mid) and (mid <= high) and high < 9)
# ---
ages = {"ada": 36}
print(36 == ages["ada"], -1 < len(ages), None is ages.get("bob"))
# ---
size = 3
if size == 1:
    label = "edge"
elif size == 3:
    label = "edge"
else:
    label = "mid"
print(label)
# ---
def check(size):
    assert size and size < 5 and size != 2
    return size
print(check(3))
# ---
data = b"a"
print(data is b"a", 1 is not 2.5)
# ---
def show(size):
    if size > 1 and size < 5:
        ...
    else:
        pass
    return size
print(show(2))
