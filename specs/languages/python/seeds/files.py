with open("notes.txt", "w") as file:
    file.write("hello\n")
with open("notes.txt") as file:
    text = file.read()
print(text)
# ---
data = b"abc"
with open("data.bin", "wb") as file:
    file.write(data)
with open("data.bin", "rb") as file:
    print(file.read())
# ---
name = "notes.txt"
text = "café\n"
with open(name, "w", encoding="utf-8", newline="\n") as file:
    file.write(text)
print(open(name, "rb").read())
# ---
from pathlib import Path
path = Path("notes.txt")
path.write_text("hello")
with open(path, encoding="utf-8") as file:
    text = file.read()
print(text)
# ---
from pathlib import Path
path = Path("notes.txt")
with path.open("w") as file:
    file.write("hello")
with path.open() as file:
    text = file.read()
print(text)
# ---
lines = ["a\n", "b\n"]
with open("notes.txt", "w") as file:
    for line in lines:
        file.write(line)
print(open("notes.txt").read())
# ---
pairs = [("a", 1), ("b", 2)]
with open("notes.txt", "w") as file:
    for name, size in pairs:
        file.write(f"{name}={size}\n")
print(open("notes.txt").read())
# ---
from pathlib import Path
with Path("data.bin").open("wb") as file:
    for chunk in (b"a", b"b"):
        file.write(chunk)
print(Path("data.bin").read_bytes())
# ---
open("notes.txt", "w").write("a\nb\n")
with open("notes.txt") as file:
    for line in file.readlines():
        print(line.strip())
# ---
open("notes.txt", "w").write("a\nb\n")
with open("notes.txt") as file:
    print([line.strip() for line in file.readlines()])
# ---
open("notes.txt", "wt").write("hello")
print(open("notes.txt", "r").read())
# ---
open("notes.txt", mode="w").write("hello")
print(open("notes.txt", mode="rt", encoding="utf-8").read())
# ---
import io
io.open("notes.txt", "w").write("hello")
print(io.open("notes.txt").read())
# ---
from io import open as open_file
print(open_file("notes.txt", "w").write("hello"))
# ---
name = "notes.txt"
with open(name, "a", 1, "utf-8") as file:
    print("hello", file=file)
print(open(file=name).readline())
# ---
with open("a.txt", "w") as first:
    with open("b.txt", "w") as second:
        print("a", file=first)
        print(first.name, second.name)
# ---
from contextlib import nullcontext
with nullcontext(1) as low:
    with nullcontext(low + 1) as high:
        total = low + high
        print(total)
# ---
from pathlib import Path
Path("notes.txt").write_text("hello")
print(Path("notes.txt").read_text())
# ---
import codecs
with codecs.open("notes.txt", "w") as file:
    file.write("hello")
print(open("notes.txt", "rb").read())
# ---
from pathlib import Path
name = "data.bin"
Path(name).write_bytes(b"abc")
with open(name, "rb") as file:
    data = file.read()
print(data)
# ---
import json
with open("data.json", "w", encoding="utf-8") as file:
    file.write(json.dumps({"a": 1}))
with open("data.json", encoding="utf-8", errors="strict") as file:
    print(json.loads(file.read()))
# ---
def save(name: str, text: str):
    with open(name, mode="w") as file:
        file.write(text)
save("notes.txt", "hello")
print(open("notes.txt").read())
# ---
import io
def dump(file: io.TextIOWrapper, sizes):
    for size in sizes:
        file.write(str(size))
with open("notes.txt", "w") as out:
    dump(out, [1, 2])
print(open("notes.txt").read())
# ---
from pathlib import Path
Path("notes.txt").write_text("a\nb\n")
for line in Path("notes.txt").open().readlines():
    print(line, end="")
# ---
with open("notes.txt", "w+t", newline="") as file:
    file.write("a\r\n")
    file.seek(0)
    print(file.readlines())
