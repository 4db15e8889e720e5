name = "Ada"
print("Hello, {}".format(name))
# ---
low = 3
high = 8
print("{0} to {1}".format(low, high))
# ---
price = 2.5
item = "tea"
print("{item!r} costs {price:.2f}".format(item=item, price=price))
# ---
point = {"x": 1}
size = 3 + 4j
print("{0[x]} {1.real}".format(point, size))
# ---
items = [1, 2]
print("{} items, {:>4}".format(len(items), items[0] + 1))
# ---
print("{} {}".format(1, "two"))
# ---
count = 2
print(("{{total}} "
       "is {}").format(count))
# ---
name = "Ada"
print(r"\w {}".format(name), """{n}""".format(n=name))
# ---
pair = (1, 2)
print("{1} {0}".format(pair[0], pair[1]))
# ---
name = "Ada"
age = 36
print("%s is %d" % (name, age))
# ---
price = 2.5
print("%.2f" % price, "%5s|%r" % ("a", "b"))
# ---
print("%(name)s: %(score)s%%" % {"name": "Ada", "score": 90})
# ---
row = {"name": "Ada"}
print("Hi %(name)s" % row)
# ---
print("%x %05d" % (255, 42), "%s" % "text")
# ---
print("%(name)s" % {"name": "Ada", "age": 36})
# ---
name = "Ada"
age = 36
print("{name}".format(name=name, age=age))
# ---
name = "Ada"
age = 36
print("{}".format(name, age))
# ---
print("{0}".format("kept", "extra"), "done".format(1))
# ---
print("ready".format(state="ok"))
# ---
print(f"done")
# ---
print(f"{{empty}}", rf"\d")
# ---
print(f"first "
      f"second")
# ---
name = "Ada"
print(f"{repr(name)} {str(name)}")
# ---
name = "café"
print(f"{ascii(name):>12}")
# ---
low = 3
print(f"next: {str(low + 1)}")
# ---
name = "Ada"
text = "Hello, {name}"
print(text.startswith("Hello"), name)
# ---
number = 10
print(bin(number)[2:])
# ---
print(hex(255)[2:], oct(8)[2:], bin(5)[2:])
# ---
def digits(number: int):
    return hex(number)[2:]
print(digits(255))
# ---
from pprint import pprint
pprint({"a": 1})
# ---
name = "Ada"
print("Hi %(name)s" % {"name": name, "unused": len(name), "extra": 1})
# ---
print("{:{}}|{name:^7}".format(3, 4, name="mid"))
# ---
low, high = 1, 2
print("{0}-{0}".format(low), "{!s:>3}".format(high), "{}".format(-low if low else high))
# ---
name = "Ada"
print("Name:\t{}\n".format(name), '"{}"'.format(name.upper()))
# ---
name = "Ada"
print(
    "Hello, {first} {last}".format(
        first=name,
        last="King",
    )
)
# ---
low, high = 1, 2
print("{1}".format(low, high), "{0} {x}".format(low, high, x=3, y=4))
# ---
print("mask " + bin(12)[2:], hex(0xAB)[2:].upper())
# ---
sizes = [1, 2]
print(f"{repr(sizes[0])} {str(sizes):>8} {repr({'a': 1})}")
