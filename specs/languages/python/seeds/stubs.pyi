def load(name: str) -> str:
    pass
# ---
def size() -> int:
    return 1
# ---
def load(size: int = len("abc")) -> None: ...
# ---
def load(size=len("abc")) -> None: ...
# ---
limit: int = len("abc")
# ---
limit = len("abc")
# ---
class Point:
    x: int
    pass
# ---
class Point:
    ...
    x: int
# ---
class Empty:
    pass
# ---
def load(name: "str") -> "list[int]": ...
# ---
class Point:
    x: "int"
# ---
def load() -> None:
    """Load the data."""
# ---
"""Shapes."""
class Point:
    """A point."""
    x: int
# ---
from typing import Union
Number = Union[int, float]
# ---
Name = str | None
# ---
class Point:
    x: int
    def __repr__(self) -> str: ...
# ---
class Point:
    def __str__(self) -> str: ...
# ---
from __future__ import annotations
size: int
# ---
def greet(text: str = "a very long greeting that goes on for more than fifty characters") -> None: ...
# ---
header: bytes = b"a very long file header that goes on for more than fifty bytes"
# ---
def wait(limit: int = 123456789012345) -> None: ...
# ---
rate: float = 0.123456789012345
# ---
from typing import Final, Literal
LIMIT: Final[Literal[3]]
# ---
from collections.abc import Generator
class Bag:
    def __iter__(self) -> Generator[int, None, None]: ...
# ---
from collections.abc import AsyncGenerator
class Feed:
    def __aiter__(self) -> AsyncGenerator[int, None]: ...
# ---
class Session:
    def __exit__(self, *args: int) -> None: ...
# ---
from collections.abc import Set
def size(items: Set[int]) -> int: ...
# ---
from typing import TypeVar
_S = TypeVar("_S")
class Shape:
    def copy(self: _S) -> _S: ...
# ---
from typing import Literal, Optional, Union
def load(size: Union[int, float], mode: Literal["r"] | Literal["w"]) -> Optional[int]: ...
# ---
from typing import TypeAlias
Sizes: TypeAlias = "list[int]"
# ---
def make(kind: type[int] | type[str]) -> None: ...
# ---
from typing import Union
kind: Union[type[int], type[str], None]
# ---
from typing import Literal
def load(code: Literal[1, None], empty: Literal[None]) -> None: ...
# ---
def load(size: None | int, name: str | str) -> None: ...
# ---
from typing import Generator
class Bag:
    def __iter__(self) -> Generator: ...
# ---
class Point:
    limit: int = len("abc")
    names = sorted("ab")
    def move(self, step: float = 1 / 3, *, scale=2 * 3) -> None:
        print(step)
# ---
from __future__ import annotations, division
class Point:
    pass
    x: int
# ---
from typing import Generic, TypeVar
_T = TypeVar("_T")
class Base: ...
class Box(Generic[_T], Base): ...
