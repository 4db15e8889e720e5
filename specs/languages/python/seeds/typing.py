from typing import Dict, List
def count(names: List[str]) -> Dict[str, int]:
    return {name: len(name) for name in names}
print(count(["a"]))
# ---
import typing
pair: typing.Tuple[int, ...] = (1, 2)
seen: typing.Set[int] = {1}
print(pair, seen)
# ---
from collections import deque
from typing import DefaultDict, Deque, Type
def first(queue: Deque[int], kind: Type[int], groups: "DefaultDict[str, int] | None" = None):
    return kind(queue[0])
print(first(deque([1]), int))
# ---
from typing import Optional
def greet(name: Optional[str] = None):
    return name or "guest"
print(greet(), greet("Ada"))
# ---
import typing
size: typing.Optional[list[int]] = None
print(size)
# ---
from typing import Union
def show(value: Union[int, str]) -> Union[str, None]:
    return str(value)
print(show(1))
# ---
import typing
size: typing.Union[int, typing.Union[str, bytes]] = 1
name: typing.Union[str] = "a"
print(size, name)
# ---
from typing import Optional, Union, get_args
Number = Union[int, float]
Name = Optional[str]
print(get_args(Number), get_args(Name))
# ---
from __future__ import annotations
class Node:
    def link(self, other: "Node") -> "list[Node]":
        return [other]
print(len(Node().link(Node())))
# ---
def total():
    sizes: "list[int]" = [1, 2]
    return sum(sizes)
print(total())
# ---
from typing import Text
def greet(name: Text):
    return Text(name)
print(greet("Ada"))
# ---
import typing
print(isinstance("a", typing.Text))
# ---
from typing import TypedDict
Movie = TypedDict("Movie", {"title": str, "year": int})
print(Movie(title="Up", year=2009), Movie.__annotations__)
# ---
import typing
Options = typing.TypedDict("Options", {"debug": bool}, total=False)
print(Options(), Options.__total__)
# ---
from typing import TypedDict
Point = TypedDict("Point", x=int, y=int)
print(Point(x=1, y=2))
# ---
from typing import NamedTuple
Point = NamedTuple("Point", [("x", int), ("y", int)])
print(Point(1, 2), Point._fields)
# ---
import typing
Point = typing.NamedTuple("Point", x=int, y=int)
print(Point(1, 2))
# ---
from collections.abc import Generator
def count() -> Generator[int, None, None]:
    yield 1
print(list(count()))
# ---
from collections.abc import AsyncGenerator
async def count() -> AsyncGenerator[int, None]:
    yield 1
print(count.__name__)
# ---
from typing import Unpack
def total(*sizes: Unpack[tuple[int, ...]]):
    return sum(sizes)
print(total(1, 2))
# ---
def greet(name: str = None):
    return name or "guest"
print(greet(), greet("Ada"))
# ---
from typing import NoReturn, Union
size: Union[int, NoReturn] = 1
print(size)
# ---
from typing import Never
def show(size: Never | int):
    return size
print(show(1))
# ---
def show(size: None | int) -> None | str | int:
    return size
print(show(1))
# ---
from typing import Union
size: Union[None, int] = 1
print(size)
# ---
from typing import Literal
ready: Literal[True, False] = True
print(ready)
# ---
from typing import Literal, get_args
Mode = Literal[Literal["r", "w"], "a"]
print(get_args(Mode))
# ---
from typing import Literal
def show(code: Literal[1, Literal[2]]):
    return code
print(show(1))
# ---
from typing import Literal, get_args
Mode = Literal["r", "w", "r"]
print(get_args(Mode))
# ---
import typing
code: typing.Literal[1, 1] = 1
print(code)
# ---
from typing import Literal
def show(mode: Literal["r"] | Literal["w"] | None):
    return mode
print(show("r"))
# ---
from typing import Literal, Union
mode: Union[Literal[1], Literal[2], str] = 1
print(mode)
# ---
from typing import Literal
def show(code: Literal[1, None], empty: Literal[None] = None):
    return code, empty
print(show(1))
# ---
from typing import Literal
name: Literal[None] | str = "a"
print(name)
# ---
def show(value: int | str | int):
    return value
print(show(1))
# ---
from typing import Union, get_args
Value = Union[int, str, int]
print(get_args(Value))
# ---
from typing import Optional
size: Optional[int] | None = 1
print(size)
# ---
def half(size: int | float):
    return size / 2
print(half(1))
# ---
from typing import Union
def half(size: Union[int, float, complex, None]):
    return (size or 0) / 2
print(half(1))
# ---
def make(kind: type[int] | type[str]):
    return kind(1)
print(make(int), make(str))
# ---
from typing import Union
kind: Union[type[int], type[str], None] = int
print(kind)
# ---
from typing import Final, Literal
LIMIT: Final[Literal[3]] = 3
print(LIMIT)
# ---
from typing import Any
class Point:
    def __eq__(self, other: Any) -> bool:
        return other == 1
print(Point() == 1)
# ---
import typing
class Point:
    def __ne__(self, other: typing.Any):
        return other != 1
print(Point() != 1)
# ---
class Session:
    def __enter__(self) -> "Session":
        return self
    def __exit__(self, *args: str): print("closed")
Session().__enter__().__exit__()
# ---
from __future__ import annotations
class Point:
    def __new__(cls) -> Point:
        return super().__new__(cls)
print(type(Point()).__name__)
# ---
from typing import TypeVar
_T = TypeVar("_T", bound="Shape")
class Shape:
    def same(self: _T) -> _T:
        return self
print(type(Shape().same()).__name__)
# ---
from typing import TypeVar
T = TypeVar("T")
class Shape:
    @classmethod
    def make(cls: type[T]) -> T:
        return cls()
print(type(Shape.make()).__name__)
# ---
from typing import TypeVar
_T = TypeVar("_T")
print("ready")
# ---
from collections.abc import Generator
class Bag:
    def __iter__(self) -> Generator[int, None, None]:
        return (size for size in [1, 2])
print(list(Bag()))
# ---
import typing
class Bag:
    def __iter__(self) -> typing.Generator:
        yield 1
print(list(Bag()))
# ---
from typing import Generic, TypeVar
T = TypeVar("T")
class Base: size = 1
class Box(Generic[T], Base): ...
print(Box[int]().size)
# ---
from typing import cast
value = [1]
print(cast(list[int], value))
# ---
import typing
value = 1
print(typing.cast(int | None, value), typing.cast(typ=int, val=value))
# ---
from typing import Literal, cast
print(cast(Literal["r"], "r"))
# ---
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    pass
print("ready")
# ---
import typing
def show():
    if typing.TYPE_CHECKING:
        pass
    print("ready")
show()
# ---
from __future__ import annotations
from pathlib import Path
def show(path: Path | str):
    return str(path)
print(show("a"))
# ---
from __future__ import annotations
import sys, types
if True:
    sys.modules["shapes"] = types.SimpleNamespace(Shape=int)
from shapes import Shape
def show(shape: Shape):
    return shape
print(show(1))
# ---
from __future__ import annotations
def load():
    from .shapes import Shape
    shape: Shape = 1
    return shape
print(load.__name__)
# ---
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from math import floor
def whole(size):
    return size if isinstance(size, int) else floor(size)
print(whole(2))
# ---
from typing import TypeAlias
Sizes: TypeAlias = "list[int]"
sizes: Sizes = [1]
print(sizes)
# ---
import typing
Size: typing.TypeAlias = "int | None"
def show(size: Size):
    return size
print(show(1))
# ---
from typing import TYPE_CHECKING, TypeAlias
if TYPE_CHECKING:
    from pathlib import Path
    Paths: TypeAlias = list[Path]
print("ready")
# ---
from typing import TypeAlias
Sizes: TypeAlias = list[int]
print(Sizes([1]))
# ---
from typing import Generic, TypeVar
T = TypeVar("T")
class Box(Generic[T]):
    def same(self, item: T) -> T: return item
print(Box[int]().same(1))
# ---
from typing import TypeVar
T = TypeVar("T")
def first(items: list[T]) -> T:
    return items[0]
print(first([1]))
# ---
from __future__ import annotations
def make(kind: type[int] | type[str]):
    return kind(1)
print(make(int), make(str))
# ---
from __future__ import annotations
from typing import Union
kind: Union[type[int], type[str], None] = int
print(kind)
# ---
from __future__ import annotations
from typing import List, Optional, Union
def first(items: List[Union[int, str]]) -> Optional["int"]:
    return int(items[0])
print(first([1]))
# ---
from dataclasses import dataclass
from typing import List, Optional
@dataclass
class Bag:
    items: List[int]
    name: Optional[str] = None
print(Bag([1]))
# ---
from typing import TYPE_CHECKING, TypeAlias
if TYPE_CHECKING:
    from pathlib import Path
try: Paths: TypeAlias = list[Path]
except NameError: pass
print("ready")
# ---
from typing import TypeAlias
Name: TypeAlias = "str"
print(Name is not None)
# ---
from typing import NamedTuple, TypedDict
Empty = NamedTuple("Empty", [])
Blank = TypedDict("Blank", {})
print(Empty(), Blank())
