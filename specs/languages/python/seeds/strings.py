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
# ---
data = b"line\n"
if data.endswith(b"\n"):
    data = data[:-1]
print(data)
# ---
names = ["tmp_a"]
if names[0].startswith("tmp_"):
    names[0] = names[0][len("tmp_"):]
print(names)
# ---
def trim(text, suffix):
    return text[:-len(suffix)] if text.endswith(suffix) else text
print(trim("a.py", ".py"), trim("a", ".py"))
# ---
def host(address: str):
    return address.rsplit(":")[-1], address.split(sep=":")[0]
print(host("local:80"))
# ---
print("a,b,c".split(",")[0], "a/b".split("/")[-1])
# ---
print("a b c".split(maxsplit=1), "".split(","), "a\nb".split("\n"))
# ---
print("a,b".split(",", 0), "a,b".split(",", -1), " a ".split(" "))
# ---
import hashlib
print(hashlib.new("sha1", b"abc").digest().hex(), hashlib.blake2s(b"a").digest().hex()[:8])
# ---
text = '''first''' + '''it's
second'''
print(text, rb'''\d''')
# ---
print('It\'s fine', 'say \"hi\"')
# ---
name = u"Ada" u" King"
print(name, u"""long""")
# ---
print("" * 2, f"{1}", f"{2}", b"")
# ---
import re
def clean(text: str):
    return re.sub(r"ab", "x\n", text)
print(clean("abc"))
# ---
import re
text = "a b"
print(not re.search(" ", text), bool(re.fullmatch("a b", text)), re.fullmatch("a", text) is None)
# ---
import re
print(re.sub("[ab]+", "-", "cab"), re.compile("c" "a").pattern, re.split("\\s", "a b"))
# ---
name = "Ada"
print(f"{name}", f"", sep="")
print(f"")
# ---
width = 4
print(f'{width:>{width}} {"a"!r}' ' end')
# ---
print(str(object="a"), str("a" "b"), int(+2), float(-1.5), bool(False))
