lists:
  integer: ["0", "1", "2", "3", "8", "10", "16", "-1", "-2", "-7", "255", "1000", "10**20", "9007199254740993"]
  float: ["0.0", "-0.0", "1.0", "0.1", "0.5", "2.5", "-1.5", "2.675", "1e16", "1e-7", "1e308"]
  special: ['float("nan")', 'float("inf")', 'float("-inf")', "1e999"]
  number: ["@{integer}", "@{float}", "@{special}"]
  text:
    ['""', '" "', '"a"', '"aa"', '"ab"', '"A"', '"a b"', '" a "', '"a,b"', '"a.b"', '"0"', '"-1"', '"1.5"', '"1_0"', '"é"', '"ß"', '"a\n"', '"a\r\nb"', '"\n"']
  collection:
    - "[]"
    - "()"
    - "{}"
    - "set()"
    - "[0]"
    - "(1,)"
    - "((1, 2),)"
    - "(1, 2)"
    - "[3, 1, 2]"
    - "[1, 1]"
    - "[0, 1]"
    - "[1, 1.0, True]"
    - "[None]"
    - "[[1], [2]]"
    - "[(1, 2), (1, 3)]"
    - '["b", "a", "B"]'
    - "[0.1, 0.2, 0.3]"
    - "{1, 2}"
    - '{"a": 1}'
    - '{"a": None}'
    - '{"a": 0, "b": 0}'
    - "{(1, 2): 3}"
    - "{1: 2, 0: 1}"
    - "range(3)"
  constant: [None, "True", "False", 'b"a"', 'b""', "1j", "..."]
  value: ["@{number}", "@{text}", "@{collection}", "@{constant}"]
  sample: ["0", "2", "-1.5", '""', '"ab"', "None", "True", "[]", "[1, 2]", "(1, 2)", '{"a": 1}', 'b"a"']
  # Each keeps a value's meaning but changes its type.
  numberType: [float, bool, str, complex, Decimal, Fraction]
  collectionType: [list, tuple, set, frozenset, dict.fromkeys, deque, dict, OrderedDict, Counter, bytes]
  oneShot: ["iter(@{it})", "(item for item in @{it})", "map(lambda item: item, @{it})", "reversed(@{it})"]
  # Operands of low precedence, most of which keep the value.
  loose:
    - "@{it} if True else None"
    - "None if False else @{it}"
    - "@{it} or None"
    - "None or @{it}"
    - "True and @{it}"
    - "not @{it}"
    - "@{it} + @{node}"
    - "@{it} - 1"
    - "@{it} * 2"
    - "@{it} % 7"
    - "@{it} ** 2"
    - "@{it} | @{node}"
    - "@{it} == @{node}"
    - "@{it} in []"
    - "-@{it}"
    - "+@{it}"
    - "~@{it}"
    - "@{it}, @{node}"
    - "@{it},"
    - "*@{it},"
    - "found := @{it}"
    - "lambda: @{it}"
  # Surroundings that bind tightly.
  tight:
    - "@{it} ** 2"
    - "2 ** @{it}"
    - "-@{it}"
    - "@{it} * 2"
    - "2 * @{it}"
    - "10 - @{it}"
    - "@{it} + @{it}"
    - "@{it}.__class__.__name__"
    - "@{it}[0]"
    - "@{it}[::-1]"
    - "@{it}()"
    - "not @{it}"
    - "@{it} == False"
    - "True == @{it}"
    - "@{it} is None"
    - "@{it} in [0]"
    - "0 and @{it}"
    - "@{it} and 7"
    - "@{it} or 7"
    - "@{it} if 0 else 7"
    - "1 if @{it} else 7"
  # What a program may do with an object that it holds.
  use:
    - ".pop()"
    - ".clear()"
    - ".reverse()"
    - ".insert(0, 9)"
    - ".append(9) if len(@{used}) < 9 else 0"
    - ".add(9)"
    - ".popitem()"
    - ".update(z=9)"
    - ".copy()"
    - ".__len__()"
    - ".__next__()"
    - ".read()"
    - ".readline()"
    - ".tell()"
    - ".close()"
    - ".closed"
    - ".name"
    - '.write("more")'
  change: ["append(9)", "clear()", "add(9)", "update(z=9)"]
  error: [KeyboardInterrupt, StopIteration, TimeoutError, OSError, ValueError, GeneratorExit]
  base: [object, ABC, dict, Exception, Protocol, 'Generic[TypeVar("T")]', "*()"]
  # Parameter names that the standard library uses most.
  parameter:
    [a, b, x, f, n, s, i, fn, obj, object, self, cls, value, iterable, key, default, start, stop, step, base, number, ndigits, sep, chars, maxsplit, count, string, pattern, repl, flags, name, path, file, mode, src, dst, target, data, encoding, errors, source, msg, level, func, function, args, size, dec, tz, maxlen, maxsize, typename, fields]
  option:
    - "key=abs"
    - "key=str"
    - "key=len"
    - "key=lambda item: 0"
    - "key=None"
    - "reverse=True"
    - "reverse=False"
    - "reverse=None"
    - "reverse=2"
    - "default=0"
    - "start=1"
    - "strict=True"
    - "strict=False"
    - "base=16"
    - "ndigits=1"
    - "ndigits=None"
    - 'sep="-"'
    - 'sep=""'
    - "sep=None"
    - 'end="!"'
    - 'end=""'
    - "flush=True"
    - "file=None"
    - "file=sys.stderr"
    - "maxsplit=1"
    - "maxsplit=0"
    - "count=1"
    - "flags=re.I"
    - "maxlen=1"
    - "maxsize=1"
    - "typed=True"
    - 'mode="rb"'
    - "mode=0o700"
    - 'encoding="utf-16"'
    - 'encoding="latin-1"'
    - "encoding=None"
    - 'errors="replace"'
    - 'newline=""'
    - 'newline="\r\n"'
    - "buffering=1"
    - "exist_ok=True"
    - "dir_fd=None"
    - "follow_symlinks=False"
    - "exc_info=False"
    - "total=False"
    - "bound=int"
    - "covariant=True"
    - "text=False"
    - "extra=1"
    - 'extra={"a": 1}'
  oddName: [__key, __debug__, __class__, __doc__, __slots__, _, class, None, if, match, type, self, cls, ſ, ﬁ, "µ", "𝐚"]
  commonName: [x, item, key, value, f, e, exc, _, list, str, id, file, result]
  notName: ["", "a b", "a-b", "a.b", "1a", "a\\n"]
  escape: ['\\', '\n', '\t', '\r', '\x41', '\101', '\0', '\1', '\777', '\xe9', '\u00e9', '\U0001F40D', '\N{BULLET}', '\u0041', '\N{COMMA}', '\x7b', '\x25', '\x22', '\x27', '\d', '\ ', '\"', "\\'", "\\\n"]
  markup: ["{", "}", "{{", "}}", "{}", "{{}}", "{0}", "{name}", "%", "%%", "%s", "'", '"', "''", '""', "#", ".", "*", "$", "^", "|", "(", "[a]", '\1', '\g<0>', "/", " ", ":", "!", "=", ",", "é", "😀"]
  invisible: ["\t", "\u00a0", "\u200b", "\u2028", "\b", "\e", "\x1a", "\x1c", "\v", "\f", "\x85"]
  prefix: [r, R, b, f, u, U, rb, rf, F]
  quote: ["'", '"', "'''", '"""']
  formatSpec: ["!r", "!s", "!a", "=", " = ", ":", ":>6", ":6", ":05", ":+", ":d", ":s", ":x", ":.1f", ":,", "!r:>6", "!s:5", ":{3}", ":\\n>6", ".real", "[0]"]
  percentSpec: [s, r, a, d, i, c, x, o, e, f, g, 5s, -5s, 05s, .1s, 5d, 05d, -05d, +d, " d", .2d, "#x", "#o", .0f, .f, 5r, "*d", ld]
  comparison: ["==", "!=", "<", "<=", ">", ">=", is, is not, in, not in]
  arithmetic: ["+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<"]
  type: [None, int, str, bool, float, object, "...", '"int"', '"Later"', "list[int]", "int | None", "None | None", "tuple[()]", "type[int]", Any, "Optional[int]", "Union[int, str]", "Union[int]", "Literal[1]", "Literal[True]", "Literal[None]", 'Literal["a b"]', 'Annotated[int, "note"]', "Callable[[int], str]"]
  decorator: [staticmethod, classmethod, property, functools.cache, "(lambda wrapped: wrapped)", dataclass, contextmanager]

helpers:
  ? abc asyncio builtins codecs collections contextlib copy csv dataclasses datetime decimal enum errno fractions
    functools glob hashlib inspect io itertools json logging math operator os pathlib re shlex shutil string sys
    textwrap time types typing unittest warnings
  : import @{name}
  ? Annotated Any AnyStr Callable ClassVar Dict Final Generic List Literal NamedTuple NoReturn Optional Protocol Set
    Tuple Type TypeVar TypedDict Union TYPE_CHECKING cast get_args get_type_hints overload
  : from typing import @{name}
  ChainMap Counter OrderedDict UserDict UserList UserString defaultdict deque namedtuple: from collections import @{name}
  Generator Iterable Iterator Mapping Sequence: from collections.abc import @{name}
  ABC ABCMeta abstractmethod: from abc import @{name}
  Enum IntEnum: from enum import @{name}
  contextmanager nullcontext suppress: from contextlib import @{name}
  Decimal: from decimal import Decimal
  Fraction: from fractions import Fraction
  Path: from pathlib import Path
  dataclass: from dataclasses import dataclass
  StandIn: |
    class StandIn:
        __path__ = __all__ = ()
        __spec__ = None
        def __getattr__(self, name):
            return self
        def __call__(self, first=None, *args, **options):
            return first if callable(first) else self
        def __repr__(self):
            return "StandIn()"
  logged: |
    def logged(value):
        print("evaluated", value)
        return value
  watched: |
    class Watched:
        def __getattr__(self, name):
            print("read", name)
            return globals()[name]
    watched = Watched()
  echo: |
    class Echo:
        def __getitem__(self, key):
            print("read", key)
            return key
    echo = Echo()
  holder: |
    class Holder:
        field = None
    holder = Holder()
  trace: |
    def trace(items):
        for item in items:
            print("yielding", item)
            yield item
  Proxy: |
    class Proxy:
        def __init__(self, value=0):
            self.value = value
        def __getattr__(self, name):
            return getattr(self.value, name, len)
  Index: |
    class Index:
        def __index__(self):
            return 3
  Agreeable: |
    class Agreeable:
        def __eq__(self, other):
            return "equal"
        def __ne__(self, other):
            return "unequal"
        def __hash__(self):
            return 0
        def __repr__(self):
            return "Agreeable()"
  Shown: |
    class Shown:
        def __str__(self):
            return "str"
        def __repr__(self):
            return "repr"
        def __format__(self, spec):
            return "format"
  Hollow: |
    class Hollow(list):
        def __bool__(self):
            return not len(self)
  Text: |
    class Text(str):
        def __str__(self):
            return "other"
  Colour: |
    import enum
    class Colour(str, enum.Enum):
        RED = "red"
  Table: |
    class Table(dict):
        def __missing__(self, key):
            return "missing"

reductions:
  - { at: block, become: pass }
  - { at: string, text: '^([a-zA-Z]*)("""|''''''|"|'')(.+)\2$', become: ['"@{3}"', '@{1}"@{3}"', '@{1}"text"'] }
  - { at: { kind: string_content }, text: '^(.{2,}?)(\W.*)$', become: ["@{1}", "@{2}"] }
  - { at: { kind: typed_parameter }, text: "^([^:]+):", become: "@{1}" }
  - { at: { kind: typed_default_parameter }, text: '^(\w+):.*?= ?(.*)$', become: "@{1}=@{2}" }
  - { at: { kind: function_definition }, text: '^([^\n]*\)) -> [^\n]*(:\n.*)$', become: "@{1}@{2}" }
  - { at: { kind: function_definition }, text: "^async (.*)$", become: "@{1}" }
  - { at: { kind: class_definition }, text: '^(class \w+)\([^\n]*\)(:.*)$', become: "@{1}@{2}" }
  - { at: { kind: return_statement }, text: "^return (.+)$", become: "print(@{1})" }
  - { at: definition, become: ["print(@{VALUE})", "@{VALUE}"] }
  - { at: { kind: call, not: { inside: { kind: expression_statement } } }, become: "1" }
