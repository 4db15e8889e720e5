import os
import math
print(math.floor(2.5))
# ---
from math import ceil, floor
print(floor(2.5))
# ---
import os.path, math as maths
print(maths.floor(2.5))
# ---
def area(size):
    import math
    return size * size
print(area(2))
# ---
from math import (
    ceil,
    floor,
)
print(ceil(2.5))
# ---
import math
import math
print(math.floor(2.5))
# ---
from math import floor
from math import ceil, floor
print(floor(2.5), ceil(2.5))
# ---
import sys, math
print(math.floor(2.5), sys.maxsize > 0)
# ---
def show():
    import math, os
    print(math.floor(2.5), os.sep)
show()
# ---
import sys
from os import sep, curdir
import math
print(math.floor(2.5), sep, curdir, sys.maxsize > 0)
# ---
size = 2.5
import math
print(math.floor(size))
# ---
import os.path as path
print(path.join("a", "b"))
# ---
import collections.abc as abc
print(isinstance([], abc.Sized))
# ---
import math as math
from os import sep as sep
print(math.floor(2.5), sep)
# ---
import xml.etree.ElementTree
print(xml.etree.ElementTree.__name__)
# ---
import xml.etree.ElementTree as tree
print(tree.fromstring("<a>b</a>").text)
# ---
import xml.etree.cElementTree as ET
print(ET.fromstring("<a>b</a>").text)
# ---
from xml.etree.cElementTree import fromstring
print(fromstring("<a>b</a>").text)
# ---
from xml.etree import cElementTree as ET
print(ET.Element("a").tag)
# ---
from __future__ import print_function
print("a", "b")
# ---
from __future__ import annotations, division, unicode_literals
print(3 / 2, "text")
# ---
from builtins import str, range
print(str(1), list(range(2)))
# ---
from io import open
print(open("a.txt", "w").write("a"))
# ---
from typing import Iterable, Mapping
print(isinstance([], Iterable), isinstance({}, Mapping))
# ---
from typing import Any, Callable, OrderedDict
def call(action: Callable[[], Any]):
    return action()
counts: OrderedDict[str, int] = call(dict)
print(counts)
# ---
from typing import Pattern
import re
print(isinstance(re.compile("a"), Pattern))
# ---
import sys, typing
if True:
    sys.modules["typing_extensions"] = typing
from typing_extensions import Literal, get_args
print(get_args(Literal[1, 2]))
# ---
import sys, unittest.mock
if True:
    sys.modules["mock"] = unittest.mock
import mock
print(mock.Mock(return_value=3)())
# ---
import sys, unittest.mock
if True:
    sys.modules["mock"] = unittest.mock
from mock import Mock
print(Mock(return_value=3)())
# ---
__all__ = ["save", "load"]
load = save = print
print(sorted(__all__))
# ---
__all__ = (
    "save",
    "Store",
    "LIMIT",
)
save = Store = LIMIT = 1
print(sorted(__all__))
# ---
__all__ = ["a"]
__all__ += ["c", "b"]
__all__.extend(["e", "d"])
a = b = c = d = e = 1
print(sorted(__all__))
# ---
__all__ = ["load", "save", "load"]
load = save = print
print(sorted(set(__all__)))
# ---
__all__ = (
    "load",
    "load",
)
load = print
print(sorted(set(__all__)))
# ---
import sys
if sys.version_info >= (3, 0):
    print("new")
else:
    print("old")
# ---
import sys
if sys.version_info < (3,):
    print("old")
print("done")
# ---
import sys
if sys.version_info[0] == 2:
    print("old")
elif sys.platform:
    print("new")
# ---
try:
    from ..shared import limit
except ImportError:
    limit = 3
print(limit)
# ---
from collections.abc import Set
print(isinstance({1}, Set))
# ---
from collections.abc import Set
def size(items: Set[int]):
    return len(items)
print(size({1}))
