class Point(object):
    size = 1
print(Point.size, Point.__bases__)
# ---
class Base:
    size = 1
class Point(Base, object):
    pass
print(Point.size, len(Point.__mro__))
# ---
class Point():
    size = 1
print(Point().size)
# ---
class Point:
    __metaclass__ = type
    size = 1
print(Point.size)
# ---
__metaclass__ = type
print("ready")
# ---
class Point(metaclass=type):
    size = 1
print(Point.size, type(Point))
# ---
class Stack(list, metaclass=type):
    size = 1
print(Stack([1]), Stack.size)
# ---
class Base:
    def name(self): return "base"
class Child(Base):
    def name(self):
        return super(Child, self).name() + "!"
print(Child().name())
# ---
class Stack(list):
    def __init__(self, items):
        super(Stack, self).__init__(items)
print(Stack([1, 2]))
# ---
class Size(int):
    @classmethod
    def parse(cls, data):
        return super(Size, cls).from_bytes(data, "big")
print(Size.parse(b"a"))
# ---
class Stack(list):
    def kind(self):
        return super(__class__, self).__len__()
print(Stack([1]).kind())
# ---
class Point:
    def __init__(self, size=None):
        if size:
            super.__init__()
        self.size = size
print(Point().size)
# ---
import abc
class Shape(metaclass=abc.ABCMeta):
    sides = 3
print(Shape().sides, type(Shape))
# ---
from abc import ABCMeta
class Base:
    sides = 3
class Shape(Base, metaclass=ABCMeta):
    pass
print(Shape().sides, type(Shape))
# ---
import abc
class Shape(abc.ABC):
    @abc.abstractproperty
    def sides(self): ...
print(sorted(Shape.__abstractmethods__))
# ---
from abc import ABC, abstractclassmethod
class Shape(ABC):
    @abstractclassmethod
    def make(*args): return len(args)
print(Shape.make(), sorted(Shape.__abstractmethods__))
# ---
import abc
class Shape(abc.ABC):
    @abc.abstractstaticmethod
    def sides(): return 3
print(Shape.sides(), sorted(Shape.__abstractmethods__))
# ---
class Point:
    def make(cls):
        return cls.__name__
    make = classmethod(make)
print(Point.make(), Point().make())
# ---
class Maths:
    def double(size):
        return size * 2
    double = staticmethod(double)
print(Maths.double(2), Maths().double(3))
# ---
class Point:
    size = 2
    def area(this):
        return this.size ** 2
print(Point().area())
# ---
class Point:
    @classmethod
    def name(klass):
        return klass.__name__
print(Point.name())
# ---
class Point:
    def area(self=None):
        return 4
print(Point().area())
# ---
class Point:
    size = 1
    name = "a"
    size = 1
print(Point.size, Point.name)
# ---
class Base:
    size = 1
def build():
    class Child(Base, Base): ...
print(Base.size)
# ---
class Point:
    __slots__ = ("y", "x")
point = Point()
point.x, point.y = 1, 2
print(point.x, point.y)
# ---
class Point:
    __slots__ = [
        "y",
        "x",
    ]
print(sorted(Point.__slots__))
# ---
class Point:
    __slots__ = {"y": "down", "x": "across"}
print(sorted(Point.__slots__.items()))
# ---
class Point:
    __slots__ = {"y", "x"}
print(sorted(Point.__slots__))
# ---
class Point:
    size = 1
point = Point()
print(getattr(point, "size"))
# ---
print(getattr("text", "upper")(), getattr(1 + 2j, "real"))
# ---
class Point:
    size = 1
point = Point()
setattr(point, "size", 2)
print(point.size)
# ---
class Point:
    def __init__(self, size):
        setattr(self, "size", size * 2)
print(vars(Point(2)))
# ---
from types import SimpleNamespace
point = SimpleNamespace(size=1, name="a")
delattr(point, "size")
print(point)
# ---
from enum import Enum
class Color(str, Enum):
    RED = "red"
print(Color.RED.value, Color("red") == "red")
# ---
from dataclasses import dataclass
@dataclass
class Box:
    size: int = 1
    def __post_init__(self, scale: int = 2):
        self.size *= scale
print(Box().size)
# ---
from functools import singledispatch
class Printer:
    @singledispatch
    def show(self, value):
        return str(value)
print(Printer().show(1))
# ---
class Point:
    def __init__(self, size):
        self.size = size
    def _name(self):
        return "point"
print(Point(1).size, Point(1)._name())
# ---
class Maths:
    @staticmethod
    def one(): return 1
    @classmethod
    def two(cls): return 2
print(Maths.one(), Maths.two())
# ---
class Size:
    def __len__(self): return 2
    def __str__(self): return "size"
print(len(Size()), Size())
# ---
class Empty:
    ...
    size = 0
print(Empty.size)
# ---
class Point:
    def __eq__(self, other): return True
    @property
    def size(self):
        return None
print(Point().size)
# ---
from abc import ABCMeta, abstractmethod
class Shape(metaclass=ABCMeta):
    @abstractmethod
    def area(self): ...
print(sorted(Shape.__abstractmethods__))
# ---
class Point:
    size = 1
delattr(Point, "size")
print(hasattr(Point, "size"))
# ---
class Cache:
    def clear(self):
        self.items = [1]
        delattr(self, "items")
        return vars(self)
print(Cache().clear())
# ---
class Point:
    _size = 1
    def size(self):
        return getattr(self, "_size") + 1
print(Point().size())
# ---
from dataclasses import dataclass
@dataclass
class Point():
    size: int = 1
print(Point())
# ---
class Counter:
    count = 1
    def total(cls, step=1):
        return cls.count + step
    total = classmethod(total)
print(Counter.total(2))
# ---
class Text:
    def upper(word: str):
        return word.upper()
    size = 1
    upper = staticmethod(upper)
print(Text().upper("a"))
# ---
class Stack(list):
    def push(self, item):
        return super.append(item) if item else "skipped"
print(Stack().push(0))
# ---
def build():
    class Stack(list, object, list): ...
print(build.__name__)
# ---
class Point(
    object,
    metaclass=type,
):
    size = 1
print(Point.size)
# ---
class Options(dict):
    def size(self):
        return len(self)
print(Options(a=1).size())
