name = "report.txt"
suffix = ".txt"
if name.endswith(suffix):
    name = name[:-len(suffix)]
print(name)
# ---
name = "tmp_data"
if name.startswith("tmp_"):
    name = name[4:]
print(name)
# ---
name = "tmp_data"
prefix = "tmp_"
print(name[len(prefix):] if name.startswith(prefix) else name)
# ---
def stem(name: str):
    return name[:-3] if name.endswith(".py") else name
print(stem("app.py"), stem("app"))
# ---
word = "unhappy"
print(word.startswith("un") or word.startswith("re"))
# ---
word = "walked"
past = "ed"
gerund = "ing"
if word.endswith(gerund) or word.endswith(past):
    print("verb")
# ---
colors = "red green blue".split()
print(colors)
# ---
print("a,b,c".split(","))
# ---
print("a-b-c".split("-", maxsplit=1))
# ---
print("one two three".split(None, 1))
# ---
days = """
    mon
    tue
""".split()
print(days)
# ---
print(r"x/y/z".split(sep="/"))
# ---
address = "www.example.org"
print(address.split(".")[0])
# ---
address = "www.example.org"
print(address.split(".")[-1], address.rsplit(sep=".")[0])
# ---
print(str.split("key=value", "=")[0], "a b c".split()[0])
# ---
first = "Ada"
last = "King"
print(" ".join([first, last]))
# ---
user = "ada"
print("/".join(("home", user, "docs")))
# ---
print(", ".join(["red", "green"]))
# ---
char = "7"
print(char in "0123456789")
# ---
letters = "abcdefghijklmnopqrstuvwxyz"
print(letters[3], len(letters))
# ---
import string
digits = "01234567"
print(digits, string.ascii_uppercase == "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
# ---
message = "Hello, " "world"
print(message)
# ---
name = "Ada"
print(f"Hello, {name}" f" and {name}!")
# ---
print(b"ab" b"cd", r"\d" r"\w")
# ---
print("first\n" "second")
# ---
message = ("Hello, " +
           "world")
print(message)
# ---
name = "Ada"
print(
    f"Hello, {name}"
    + " and welcome"
)
# ---
lines = [
    "first part "
    "second part",
    "other",
]
print(lines)
# ---
name = 'Ada'
print(name, b'raw', r'\d+')
# ---
name = "Ada"
print(f'Hello, {name}')
# ---
text = '''one
two'''
print(text)
# ---
print("She said \"hello\"")
# ---
name = "Ada"
print(f"Call me \"{name}\"", b"\"ok\"")
# ---
print("It\'s fine")
# ---
name = "Ada"
print(f"{name}\'s book", b"it\'s")
# ---
print(u"hello", U'world')
# ---
print("hello".encode("utf-8"))
# ---
print("café".encode("utf-8"), "tea".encode(encoding="utf8"))
# ---
name = "Ada"
print(f"Hi {name}".encode("UTF-8"))
# ---
print("line\n".encode(), ("ab"
                          "cd").encode("utf-8"))
# ---
print(str("text"), bytes(b"data"))
# ---
print(int(3), float(2.5), bool(True))
# ---
print(str(), bytes(), int(), float(), bool())
# ---
step = int(-1)
print(step, complex(2j), complex())
# ---
pattern = "\d+\.\d+"
print(pattern)
# ---
print("path\docs\n", b"\w")
# ---
name = "Ada"
print(f"\d {name}")
# ---
print("abc")
# ---
print("end")
# ---
print("[1mbold[0m")
# ---
print("zero​width")
# ---
name = "Ada"
print(f"[1m{name}​", b"[0m")
# ---
print("start")
print("")
print("end")
# ---
print("total", sep="")
print("", end="!")
# ---
name = "Ada"
print("", name, sep="")
# ---
import sys
print("", sep=", ", file=sys.stdout)
# ---
import re
text = "a-b-c"
print(re.sub("-", "+", text))
# ---
import re
text = "hello world"
if re.match("hello", text):
    print("greeting")
# ---
import re
text = "hello world"
if re.search("world", text):
    print("found")
# ---
import re
text = "yes"
print("same" if re.fullmatch("yes", text) else "other")
# ---
import re
text = "a,b"
print(re.split(",", text))
# ---
import re
text = "hello"
print(re.search("ell", text) is None, re.match("he", text) is not None)
# ---
from re import sub
old = "cat"
new = "dog"
print(sub(old, new, "cat food"))
# ---
import re
data = b"a b"
print(re.sub(b" ", b"_", data))
# ---
import re
print(re.findall("[a-z]+", "one two"))
# ---
import re
pattern = re.compile("a\tb\n")
print(bool(pattern.match("a\tb\n")))
# ---
import re
print(re.findall(b"[0-9]", b"a1b2"))
# ---
import re
print(re.findall(r"^a", "A\na", re.I | re.M))
# ---
from re import S, findall
print(findall(r"a.b", "a\nb", flags=S))
# ---
import hashlib
data = b"abc"
print(hashlib.sha256(data).digest().hex())
# ---
from hashlib import md5, shake_128
hasher = md5(b"abc")
print(hasher.digest().hex(), shake_128(b"abc").digest(4).hex())
