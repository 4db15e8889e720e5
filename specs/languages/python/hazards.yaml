# General ways to stress a fix. docs/languages.md explains the fields and the @{placeholders}.

# --- What is evaluated, how often and in which order

- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  weight: 3
  steps:
    - { at: operand, become: ["logged(@{it})", '(print("evaluated") or @{it})'] }
    - { at: atom, all: every, become: "logged(@{it})" }
    - { at: argument, text: '^(?!\w+=|\*)', all: every, become: "logged(@{it})" }
    - { at: argument, text: '^(\w+=)(.+)$', all: every, become: "@{1}logged(@{2})" }
    - { at: operand, become: "queue.pop()", statement: "queue = [@{node}, @{node}, @{node}]\n@{it}\nprint(len(queue))" }
    - { at: operand, become: "next(supply)", statement: "supply = iter([@{node}, @{sample}, @{node}])\n@{it}" }
    - { at: operand, become: 'f"{logged(@{it})}"' }
    - { at: item, text: '^(?!\w+=|\*)', become: ["@{it}, logged(0)", "logged(0), @{it}", "@{it}, unused=logged(0)"] }
    - { at: type, become: "logged(@{it})", rare: true }

- id: assignment-expression
  about: An operand binds a name with `:=`.
  steps:
    - { at: operand, become: ["(found := @{it})", "found := @{it}"], statement: ["@{it}", "found = None\n@{it}\nprint(found)"] }
    - { at: operand, become: "(@{used} := @{it})" }
    - { at: name, become: "(@{it} := @{it} + @{it})" }

- id: observed-access
  about: Reading an attribute or an item has a side effect.
  rare: true
  steps:
    - { at: name, become: ["watched.@{it}"] }
    - { at: name, all: every, become: "watched.@{it}" }
    - { at: operand, become: "echo[@{it}]" }
    - { at: atom, all: every, become: "echo[@{it}]" }
    - { at: name, become: "watched.@{it}", outer: "logged(@{it})" }

- id: exception-masked
  about: The original raises an error that the program catches.
  prints: failed
  rare: true
  steps:
    - at: operand
      become: ["1 / 0", "missing", "@{sample}"]
      program: "try:\n    @{it}\nexcept Exception:\n    print(\"failed\")"
    - at: literal
      where: anywhere
      become: "@{sample}"
      program: "try:\n    @{it}\nexcept Exception:\n    print(\"failed\")"

- id: control-flow
  about: The code runs only on some paths, or more than once.
  weight: 3
  steps:
    - at: expression
      become:
        - "False and @{it}"
        - "True or @{it}"
        - "@{it} if False else None"
        - "None if True else @{it}"
        - "[@{it} for _ in range(2)]"
        - "[@{it} for _ in []]"
        - "lambda: @{it}"
    - at: statement
      become:
        - "if False:\n    @{it}"
        - "if True:\n    @{it}\nelse:\n    print(\"else\")"
        - "if False:\n    print(\"if\")\nelse:\n    @{it}"
        - "if True:\n    print(\"if\")\nel@{it}"
        - "for _ in range(2):\n    @{it}"
        - "for _ in []:\n    @{it}"
        - "try:\n    @{it}\nfinally:\n    print(\"finally\")"
        - "try:\n    @{it}\n    raise ValueError\nexcept ValueError:\n    print(\"caught\")"
        - "with nullcontext():\n    @{it}"
        - "match 1:\n    case 1:\n        @{it}"
        - "print(\"before\")\n@{it}"
        - "@{it}\nprint(\"after\")"
        - "@{it}\nbreak"
        - "@{it}\ncontinue"
        - "@{it}\nreturn"
        - "if @{used}:\n    continue\n@{it}"
    - at: { any: [{ kind: if_statement }, { kind: for_statement }, { kind: while_statement }, { kind: try_statement }] }
      where: around
      become:
        - "@{it}\nelse:\n    print(\"else\")"
        - "@{it}\nelif True:\n    print(\"elif\")"
        - "@{it}\nfinally:\n    print(\"finally\")"
        - "@{it}\nexcept Exception:\n    print(\"other\")"
    - at: { kind: if_statement }
      text: '^if ([^\n]*):\n(.*)$'
      become: "if not (@{1}):\n@{2}\nelse:\n    print(\"else\")"
    - at: { kind: if_statement }
      text: '^if (.*?) (in|is) (.*)$'
      become: "if None @{2} @{3}\nelse:\n    print(\"else\")"

- id: error-midway
  about: An error interrupts the code halfway, and what was done so far shows.
  prints: failed
  rare: true
  steps:
    - at: operand
      become: "1 / 0"
      statement: "try:\n    @{it}\nexcept ZeroDivisionError:\n    print(\"failed\")"
    - at: operand
      become: "1 / 0"
      program: "try:\n    @{it}\nexcept ZeroDivisionError:\n    print(\"failed\", @{used})"
    - at: statement
      become: "raise @{error}\n@{it}"
      program: "try:\n    @{it}\nexcept BaseException as error:\n    print(\"failed\", repr(error), repr(error.__cause__))"

- id: laziness
  about: An iterable yields its items only once, or does work as it goes.
  weight: 2
  steps:
    - { at: operand, become: ["@{oneShot}", "trace(@{it})"] }
    - { at: literal, where: anywhere, text: '^[\[({]', become: ["@{oneShot}", "trace(@{it})"] }
    - { at: literal, where: anywhere, text: '^[\[({]', become: "iter(@{it})", program: "@{it}\nprint(list(@{used}))" }
    - { at: operand, become: "source", statement: "source = iter(@{node})\n@{it}\nprint(list(source))" }
    - { at: operand, where: around, become: "later", statement: "later = @{node}\nprint(list(later))\n@{it}" }
    - { at: { kind: for_in_clause }, become: "@{it} if logged(True)" }
    - at: program
      program:
        - "@{it}\nprint(type(@{defined}()).__name__)"
        - "@{it}\nprint(inspect.isgeneratorfunction(@{defined}), inspect.iscoroutinefunction(@{defined}))"
        - "@{it}\nsteps = @{defined}(@{literal})\nnext(steps)\nprint(steps.send(1))"
        - "@{it}\nsteps = @{defined}()\nnext(steps)\nprint(steps.send(1))"

- id: shared-state
  about: The program uses or changes an object while the flagged code is still working on it.
  weight: 3
  steps:
    - { at: statement, become: ["print(@{used}@{use})\n@{it}", "@{it}\nprint(@{used}@{use})"] }
    - { at: block, where: around, become: ["print(@{used}@{use})\n@{it}", "@{it}\nprint(@{used}@{use})"] }
    - { at: statement, become: ["@{used}[0] = 9\n@{it}", "@{used}[-1] = 9\n@{it}", "@{used}[@{other}] = 9\n@{it}", "del @{used}[@{other}]\n@{it}"] }
    - { at: operand, become: ["len(@{used})", "@{used}", "@{used}[-1]", "@{used}.pop()", "list(@{used})", "@{it} + len(@{used})"] }

- id: aliasing
  about: Two names share one object, so a copy and a change in place differ.
  weight: 2
  steps:
    - { at: statement, become: ["alias = @{used}\n@{it}\nprint(alias)", "alias = @{used}\n@{it}\nprint(alias is @{used})"] }
    - { at: statement, where: around, become: "alias = @{used}\n@{it}\nprint(alias)" }
    - { at: operand, where: around, become: "result", statement: "result = @{node}\nresult.@{change}\nprint(@{used})\n@{it}" }
    - { at: operand, where: around, become: "result", statement: "result = @{node}\n@{used}.@{change}\n@{it}" }
    - { at: operand, become: ["[]", "[[]]", "{}"], program: "@{it}\nprint(len({id(item) for item in @{used}.values()}))" }
    - { at: program, program: ["@{it}\n@{used}[0].append(9)\nprint(@{used})", "@{it}\nprint(@{defined}(), @{defined}())"] }

- id: late-binding
  about: A name changes between the time when code is defined and the time when it runs.
  steps:
    - { at: statement, become: ["@{it}\n@{used} = @{sample}", "@{it}\n@{used} = str", "@{it}\ndel @{used}"] }
    - { at: callee, text: '^\w+$', become: "later", statement: "@{it}\nlater = @{node}" }
    - { at: name, become: "later", statement: "@{it}\nlater = @{node}" }
    - { at: type, become: "Later", program: "@{it}\nclass Later:\n    pass" }

# --- Names and scopes

- id: removed-name
  about: The program later uses a name that the fix removes or no longer binds.
  weight: 3
  steps:
    - { at: statement, where: around, become: ["@{it}\nprint(@{gone})", "@{it}\ndel @{gone}", "@{it}\nprint(@{gone} is not None)", "@{it}\n@{gone} += 1"] }
    - { at: statement, where: around, become: ["@{gone} = \"earlier\"\n@{it}\nprint(@{gone})", "def show():\n    print(@{gone})\n@{it}\nshow()"] }
    - { at: program, program: ["@{it}\nprint(@{gone})", "@{it}\nprint(@{gone} is not None)"] }
    - { at: statement, become: ["try:\n    @{it}\nfinally:\n    print(@{gone})", "global @{gone}\n@{it}"], program: "@{it}\nprint(@{gone})" }
    - at: program
      program: ["@{it}\nprint(eval(\"@{gone}\") is not None)", "@{it}\nprint(\"@{gone}\" in globals())"]
      rare: true

- id: shadowed-name
  about: The program has its own meaning for a name that the fix introduces or relies on.
  weight: 3
  steps:
    - at: program
      program:
        - "@{introduced} = \"mine\"\n@{it}\nprint(@{introduced})"
        - "def @{introduced}(*args):\n    return \"mine\"\n@{it}"
        - "import string as @{introduced}\n@{it}"
        - "def main(@{introduced}=None):\n    @{it}\nmain()"
        - "def main():\n    @{it}\n    @{introduced} = None\nmain()"
    - { at: statement, where: around, become: ["@{introduced} = \"mine\"\n@{it}\nprint(@{introduced})", "for @{introduced} in [0]:\n    @{it}"] }
    - { at: variable, all: same, become: ["@{introduced}", "@{commonName}"] }
    - at: statement
      become: "def @{removed}(*args, **options):\n    print(\"mine\")\n    return args[0] if args else None\n@{it}"
      rare: true

- id: rebound-name
  about: A name that the flagged code uses is bound again nearby.
  weight: 2
  steps:
    - at: statement
      become:
        - "for @{used} in range(2):\n    @{it}"
        - "for @{used} in [@{other}]:\n    @{it}"
        - "with nullcontext(0) as @{used}:\n    @{it}"
        - "@{used} = 0\n@{it}"
        - "@{used} += 1\n@{it}"
        - "@{used}, _ = 0, 0\n@{it}"
        - "@{used} = @{used}[::-1]\n@{it}"
        - "def inner(@{used}):\n    @{it}\ninner(0)"
        - "match 0:\n    case @{used}:\n        @{it}"
    - { at: operand, where: around, become: ["[@{it} for @{used} in range(2)]", "(lambda @{used}: @{it})(0)"] }
    - { at: variable, all: same, become: "@{used}" }

- id: scope
  about: The code sits in a function, class or comprehension, where names resolve differently.
  weight: 2
  steps:
    - at: program
      program:
        - "def main():\n    @{it}\nmain()"
        - "class Scope:\n    @{it}"
        - "def main():\n    global @{used}\n    @{it}\nmain()\nprint(@{used})"
        - "async def main():\n    @{it}\nlist(main().__await__())"
        - "def main():\n    @{it}\n    yield\nlist(main())"
        - "class Scope:\n    def run(self):\n        @{it}\nScope().run()"
        - "if True:\n    @{it}"
    - at: statement
      where: around
      become:
        - "def inner():\n    @{it}\ninner()"
        - "def inner():\n    global @{used}\n    @{it}\ninner()"
        - "def inner():\n    nonlocal @{used}\n    @{it}\ninner()"
        - "class Inner:\n    @{it}"
        - "class Inner:\n    @{it}\nprint(Inner.@{used})"
        - "class Inner:\n    @{it}\nprint(Inner().@{used}(1))"
    - at: statement
      where: around
      become: ["class Inner(Enum):\n    @{it}\nprint(list(Inner))", "@dataclass\nclass Inner:\n    @{it}\nprint(Inner())"]
      rare: true
    - { at: operand, where: around, become: ["(lambda: @{it})()", "[@{it} for _ in [0]][0]", "[item for item in @{it}]", "[0 for _ in [0] if @{it}]"] }

- id: suspension
  about: An operand awaits or yields, which is not allowed everywhere.
  steps:
    - at: operand
      become: ["await same(@{it})", "(await same(@{it}))"]
      program: "async def same(value):\n    return value\nasync def main():\n    @{it}\nlist(main().__await__())"
    - { at: operand, become: ["(yield @{it})", "((yield) or @{it})", "(yield from @{it})"], program: "def main():\n    @{it}\nprint(list(main()))" }
    - at: { any: [{ kind: for_in_clause }, { kind: for_statement }] }
      text: '^for (.+?) in ([^\n]+?)(:\n.*)?$'
      become: "async for @{1} in stream(@{2})@{3}"
      program: "async def stream(items):\n    for item in items:\n        yield item\nasync def main():\n    @{it}\nlist(main().__await__())"

- id: identifier-rules
  about: A name is a keyword, is mangled or normalised by the compiler, or is no identifier at all.
  weight: 1.5
  steps:
    - { at: string, text: '^(["''])\w+\1$', all: same, become: ['"@{oddName}"', '"@{notName}"'] }
    - { at: string, text: '^(["''])\w+\1$', all: same, become: '"__key"', program: "class Scope:\n    @{it}" }
    - { at: string, text: '^(["''])\w+\1$', all: same, become: '"@{oddName}"', program: ["@{it}\nprint(list(@{known}.__annotations__))", "@{it}\nprint(list(vars(@{known})))"] }
    - { at: { kind: identifier }, all: same, become: ["__@{it}", "_@{it}", "@{it}_", "__@{it}__", "LIMIT", "Name"] }
    - { at: { kind: identifier }, all: same, become: "@{oddName}", rare: true }

- id: target-form
  about: The target of an assignment or loop is an attribute, an item or a tuple.
  steps:
    - { at: variable, all: same, become: "holder.field", program: "@{it}\nprint(holder.field)" }
    - { at: variable, all: same, become: "slots[0]", program: "slots = [None]\n@{it}\nprint(slots)" }
    - { at: target, become: ["(@{it})", "@{it},", "[@{it}]", "*@{it},", "@{it}, *rest", "@{it} = other", "other = @{it}", "@{it}: object"] }
    - { at: target, become: ["@{it} = other", "other = @{it}"], program: "@{it}\nprint(other)" }
    - { at: variable, all: same, become: ["(first, second)", "first, second"] }

- id: import-form
  about: A module is imported under another name, in another place, or together with others.
  steps:
    - at: &import { any: [{ kind: import_statement }, { kind: import_from_statement }, { kind: future_import_statement }] }
      where: anywhere
      become:
        - "@{it} as alias\n@{node}"
        - "@{it} as alias\nprint(alias is not None)"
        - "@{it}, os\nprint(os.sep)"
        - "@{it}; print(\"imported\")"
        - "if True:\n    @{it}"
        - "if TYPE_CHECKING:\n    @{it}\n@{node}"
        - "try:\n    @{it}\nexcept ImportError:\n    pass"
        - "print(\"first\")\n@{it}"
    - { at: *import, where: anywhere, text: '^from (\S+) import (.+)$', become: ["from @{1} import *", "from @{1} import (\n    @{2},\n)"] }
    - at: program
      program:
        - "@{it}\nimport @{introduced}"
        - "@{it}\nfrom @{introduced} import *"
        - "if False:\n    import @{introduced}\n@{it}"
        - "if TYPE_CHECKING:\n    import @{introduced}\n@{it}"
        - "import @{introduced}\ndel @{introduced}\n@{it}"
        - "import @{introduced} as alias\n@{it}"
        - "from __future__ import annotations\n@{it}"
    - { at: callee, text: '^\w+$', become: "builtins.@{it}" }

- id: class-form
  about: A class or function has further bases, options, decorators or parameters.
  steps:
    - { at: { kind: class_definition }, where: around, text: '^(class \w+\()(.*)$', become: ["@{1}@{base}, @{2}"] }
    - { at: { kind: class_definition }, where: around, text: '^(class \w+\([^\n]+)(\):.*)$', become: ["@{1}, @{base}@{2}", "@{1}, metaclass=ABCMeta@{2}"] }
    - { at: { kind: class_definition }, where: around, text: '^(class \w+)(:.*)$', become: "@{1}(@{base})@{2}" }
    - { at: { any: [{ kind: class_definition }, { kind: function_definition }] }, where: around, become: ["@@{decorator}\n@{it}", "@dataclass(slots=True)\n@{it}"] }
    - { at: { any: [{ kind: parameters }, { kind: lambda_parameters }] }, where: around, text: '^(\(?)(.*?)(\)?)$', become: ["@{1}@{2}, /@{3}", "@{1}*, @{2}@{3}", "@{1}@{2}=1@{3}", "@{1}@{2}, *rest@{3}", "@{1}@{2}, extra=1@{3}", "@{1}*@{2}@{3}"] }
    - { at: { kind: class_definition }, where: around, text: '^class (\w+)', become: ["@{it}\nclass @{1}(@{1}):\n    pass", "@{it}\nFirst = @{1}\n@{1} = object"] }

# --- Values and types

- id: edge-value
  about: An operand has a value at the edge, such as zero, a negative number or an empty string.
  weight: 4
  steps:
    - { at: number, where: anywhere, become: ["@{integer}", "@{float}", "-@{it}", "@{literal}"] }
    - { at: number, where: anywhere, become: "@{special}" }
    - { at: string, where: anywhere, become: ["@{text}", "@{it} * 2", "@{literal}"] }
    - { at: literal, where: anywhere, text: '^[\[({]', become: ["@{collection}", "@{it} * 2", "@{it}[::-1]"] }
    - { at: literal, where: anywhere, text: "^(True|False|None)$", become: ["True", "False", None] }
    - { at: name, become: ["0", "1", "-1", '""', "[]", "()"] }

- id: tie
  about: Two values are equal or rank equally, yet can be told apart.
  weight: 1.5
  steps:
    - { at: number, where: anywhere, become: ["@{literal}.0", "float(@{literal})"] }
    - { at: literal, where: anywhere, text: '^[\[(]', become: ["[1, 1.0]", "[0.0, -0.0]", '["b", "a", "B", "A"]', "[-2, 2]", '["aa", "bb"]', "[(1, 2), (1, 3)]"] }

- id: other-type
  about: An operand has another type than the fix assumes.
  weight: 4
  steps:
    - { at: number, where: anywhere, become: "@{numberType}(@{it})" }
    - { at: literal, where: anywhere, text: '^[\[({]', become: ["@{collectionType}(@{it})", "defaultdict(int, @{it})"] }
    - { at: literal, where: anywhere, become: [None, "(@{it},)", "[@{it}]"] }
    - { at: literal, where: anywhere, become: "@{sample}", rare: true }
    - { at: string, where: anywhere, text: &plainString '^["'']', become: ["b@{it}", "Path(@{it})", "list(@{it})"] }
    - { at: string, all: same, where: anywhere, text: *plainString, become: ["b@{it}", "Path(@{it})"] }
    - { at: string, all: every, where: anywhere, text: *plainString, become: "b@{it}" }
    - { at: number, all: every, where: anywhere, become: ["{@{it}}", "[@{it}]", '"@{it}"', "Decimal(@{it})", "float(@{it})"] }
    - { at: operand, become: "os.fsencode(@{it})" }
    - { at: operand, become: "@{value}", rare: true }
    - { at: argument, become: "os.open(@{it}, os.O_RDWR)", rare: true }

- id: custom-object
  about: An operand is an instance of a class with its own special methods.
  rare: true
  steps:
    - { at: operand, become: &objects ["Proxy(@{it})", "Index()", "Agreeable()", "Shown()", "Hollow(@{it})", "Text(@{it})", "Table(@{it})", Colour.RED, "UserList(@{it})", "UserDict(@{it})", "UserString(@{it})"] }
    - { at: literal, where: anywhere, become: *objects }

- id: result-used
  about: The program uses the exact value or type of the flagged expression.
  weight: 2
  steps:
    - { at: operand, where: around, statement: "print(repr(@{node}))\n@{it}" }
    - { at: operand, where: around, statement: "print(type(@{node}).__name__)\n@{it}", rare: true }
    - { at: operand, where: around, become: ["repr(@{it})", "@{it} + @{node}", "len(@{it})", "@{it} == @{node}"] }
    - { at: program, program: ["@{it}\nprint(repr(@{used}))", "@{it}\nprint(@{defined}(@{sample}))", "@{it}\nprint(@{defined}(@{used}=1))"] }

- id: introspection
  about: The program inspects a function, a class or its annotations at run time.
  rare: true
  steps:
    - at: program
      program:
        - "@{it}\nprint(@{known}.__annotations__)"
        - "@{it}\nprint(__annotations__)"
        - "@{it}\nprint(get_type_hints(@{known}))"
        - "@{it}\nprint(get_args(@{known}))"
        - "@{it}\nprint(@{known}.__name__)"
        - "@{it}\nprint([base.__name__ for base in @{known}.__mro__])"
        - "@{it}\nprint(list(vars(@{known})))"
        - "@{it}\nprint(isinstance(@{sample}, @{known}))"

- id: docstring
  about: A string becomes the docstring, or stops being it.
  weight: 0.5
  rare: true
  steps:
    - { at: statement, become: ['@{it}', "@{it}\n\"note\""], program: ["@{it}\nprint(__doc__)", "@{it}\nprint(@{defined}.__doc__)"] }
    - { at: operand, where: around, program: "def show():\n    @{node}\nprint(show.__doc__)" }

- id: type-form
  about: A type expression holds None, a forward reference, a duplicate or another special form.
  weight: 1.5
  steps:
    - { at: type, become: ["@{type}", '"@{it}"', "@{it} | @{type}", "None | @{it}", "Optional[@{it}]", "Union[@{it}, @{node}]", "list[@{it}]"] }
    - { at: type, become: ["@{it},", "*(@{it},)"], rare: true }
    - { at: type, all: every, become: [None, '"int"'] }

- id: duplicate
  about: Something occurs twice, or is already there when the fix adds it.
  steps:
    - { at: item, become: ["@{it}, @{node}", "@{introduced}, @{it}", "@{it}, @{introduced}", "@{removed}.@{introduced}, @{it}", "@{it}, @{introduced}=@{sample}"] }
    - { at: statement, become: "@{it}\n@{node}" }
    - { at: operand, where: around, text: '^(.*\()([\w"'']+)(\).*)$', become: "@{1}@{it}@{3}" }
    - { at: atom, where: around, become: "@{flagged}" }

- id: neighbouring-form
  about: The code uses a sibling of the usual operator or method, or a longer chain.
  weight: 2
  steps:
    - { at: { regex: '^([=!<>]=|[<>]|is|in|is not|not in)$', inside: { kind: comparison_operator } }, become: "@{comparison}" }
    - { at: { regex: '^[-+*/%|&^]+$', inside: { kind: binary_operator } }, become: "@{arithmetic}" }
    - { at: { regex: '^[-+*/%|&^]+=$', inside: { kind: augmented_assignment } }, become: "@{arithmetic}=" }
    - { at: token, text: "^(and|or)$", become: [and, or, "@{it} not", "and 0 or", "or 1 and", "@{it} @{used} @{node}"] }
    - { at: { kind: comparison_operator }, become: ["@{it} @{comparison} @{literal}", "@{literal} @{comparison} @{it}"] }
    - { at: { any: [{ kind: comparison_operator }, { kind: binary_operator }, { kind: boolean_operator }] }, text: '^(\S+) (.+?) (\S+)$', become: "@{3} @{2} @{1}" }
    - { at: { kind: identifier }, become: "@{documented}" }
    - { at: { kind: for_in_clause }, become: ["@{it} if @{used}", "@{it} if 0", "@{it} for _ in range(2)", "for _ in range(2) @{it}"] }
    - { at: { kind: slice }, become: ["@{it}:2", "@{it}:-1", "@{it}:1", "1@{it}", "@{it}1", "@{it}-1", "@{it},"] }
    - { at: { any: [{ kind: list }, { kind: tuple }, { kind: set }] }, text: '^.(.*).$', become: ["[@{1}]", "(@{1},)", "{@{1}}", "@{1}"] }
    - { at: statement, become: pass }

- id: argument-form
  about: Arguments are passed by keyword, unpacked, or are more or fewer than usual.
  weight: 3
  steps:
    - { at: argument, text: &positional '^(?!\w+=|\*)', become: ["*[@{it}]", "*@{it}", "*(), @{it}", "@{it}, *[]", "@{it}, **{}", "@{it},", "*[@{it}, @{node}]"] }
    - { at: argument, text: *positional, become: ["@{parameter}=@{it}", "@{documented}=@{it}"] }
    - { at: argument, text: '^(\w+)=(.+)$', become: ['**{"@{1}": @{2}}', "@{2}"] }
    - { at: { kind: argument_list }, text: '^\((.+), ([^,]+)\)$', become: ["(@{1})", "(@{2})", "(@{2}, @{1})"] }
    - { at: { kind: argument_list }, text: '^\((.+)\)$', become: ["()", "(@{1}, @{sample})", "(@{1}, @{option})", "(@{1}, **dict(@{option}))"] }
    - { at: { kind: argument_list }, text: '^\(\)$', become: ["(@{sample})", "(@{option})", "(*[@{sample}])", "(**dict(@{option}))"] }
    - { at: item, text: *positional, become: ["*[@{it}]", "*@{it}", "@{it}, *[@{node}]", "**{@{it}}", "@{it}, **{0: 1}", "@{it}, @{sample}"] }
    - { at: { kind: list_comprehension }, text: '^\[(.+)\]$', become: ["@{1}", "(@{1})"] }

# --- How strings and numbers are written

- id: string-content
  about: A string holds an escape sequence, a quote, or a character that is special in formats or patterns.
  weight: 3
  steps:
    - at: string
      text: &quoted '^([a-zA-Z]*)("""|''''''|"|'')(.*)\2$'
      become: ["@{1}@{2}@{escape}@{3}@{2}", "@{1}@{2}@{3}@{escape}@{2}", "@{1}@{2}@{markup}@{3}@{2}", "@{1}@{2}@{3}@{markup}@{2}", "@{1}@{2}@{markup}@{2}"]
    - { at: string, text: '^([a-zA-Z]*["''].)(.+)$', become: ["@{1}@{escape}@{2}", "@{1}@{markup}@{2}"] }
    - { at: string, text: '^(.*?)([^ -~\n].*)$', become: ['@{1}\@{2}', '@{1}\\@{2}'] }
    - { at: string, where: anywhere, text: *quoted, become: ["@{1}@{2}@{3}@{markup}@{2}", '@{1}@{2}@{3}\n@{2}'] }
    - { at: string, text: *quoted, become: "@{1}@{2}@{3}@{invisible}@{2}", rare: true }

- id: string-spelling
  about: A string is raw, triple-quoted, formatted, or written in several parts.
  weight: 2
  steps:
    - { at: string, text: *quoted, become: ["@{prefix}@{2}@{3}@{2}", "@{1}@{quote}@{3}@{quote}", "@{1}\"\"\"@{3}\nmore\"\"\"", "@{1}\"\"\"\n@{3}\"\"\""] }
    - { at: string, text: *quoted, become: ["r@{1}@{2}@{3}@{escape}@{2}", "f@{1}@{2}@{3}{{}}@{2}", "f@{1}@{2}@{3}{1}@{2}", "@{1}'@{3}\"'", "@{1}\"@{3}'\"", "@{1}'''@{3}\"'''"] }
    - { at: quotedType, text: *quoted, become: ["@{quote}@{3}@{quote}", "\"\"\"\n    @{3}\n    | None\n\"\"\"", '@{it} " | None"', '" @{3}"', '"@{3}\x20"', 'r@{it}'] }
    - { at: string, become: ['@{it} "b"', '"a" @{it}', '""@{it}', '@{it}""', "''@{it}", "@{it}''", '@{it} r"\n"', '@{it} f"{1}"', '@{it} "{}"', '"\1" @{it}', '@{it} "1"', "(@{it}\n \"b\")"] }

- id: formatted-string
  about: The code sits in an f-string, or a format has a conversion or a specification.
  weight: 2
  steps:
    - { at: operand, where: around, become: ['f"{@{it}}"', "f'{@{it}}'", 'f"""{@{it}}"""', "f'''{@{it}}'''", 'f"{@{it}:>9}"', 'f"{1:{@{it}}}"'] }
    - { at: string, text: '^(.*?\{[^{}]*?)(\}.*)$', become: "@{1}@{formatSpec}@{2}" }
    - { at: string, text: '^(.*?)\{\d?\}(.*)$', become: ["@{1}{0}{0}@{2}", "@{1}@{2}", "@{1}{0[0]}@{2}", "@{1}{0[a]}@{2}"] }
    - { at: string, text: '^(.*?)\{\d?\}(.*?)\{\d?\}(.*)$', become: ["@{1}{1}@{2}{0}@{3}", "@{1}{0}@{2}{0}@{3}"] }
    - { at: string, text: '^(.*?%(?:\(\w+\))?)[\d.]*[a-z](.*)$', become: "@{1}@{percentSpec}@{2}" }

- id: number-spelling
  about: A number is written in another base, with underscores, an exponent or a bare point.
  steps:
    - { at: { kind: integer }, become: ["0x@{it}", "0o@{it}", "0b1", "0@{it}", "@{it}_0", "@{it}.", "@{it}e0", "@{it}j", "0XA", "1_000_000_000_000_000_000_001"] }
    - { at: { kind: float }, become: ["@{it}0", "@{it}e1", "@{it}_1", "@{it}1", "@{it}9", ".5", "5.", "@{it}j"] }
    - { at: { kind: float }, text: '^(.*\.\d+)\d$', become: "@{1}" }
    - { at: string, text: '^(["''])([-+]?[\d.]+|[-+]?inf|nan)\1$', become: ['" @{2} "', '"+@{2}"', '"-@{2}"', '"0@{2}"', '"_@{2}"', '"@{2}_0"', '"-0"', '"٣"', '"@{2}\n"', '"-NaN"', '"Infinity"'] }

- id: path-form
  about: A path is empty, hidden, not normalised, or names a folder or a link.
  steps:
    - { at: string, where: anywhere, all: same, text: '^"([\w/]*\.\w+|\w+/[\w/]+)"$', become: ['"./@{1}"', '"@{1}/"', '"@{1}/."', '"a//@{1}"', '"../@{1}"', '".@{1}"', '"@{1}.gz"', '"~"', '"."', '"/"'] }
    - { at: string, text: '^"[\w/.]+"$', become: '"link"', statement: ["os.symlink(@{node}, \"link\")\n@{it}", "os.symlink(\"nowhere\", \"link\")\n@{it}"] }
    - { at: string, where: anywhere, text: '^"([rwa])([bt]?)"$', become: ['"@{1}+"', '"@{1}b"', '"a@{2}"', '"x@{2}"', '"@{1}t"'] }

# --- Grammar and layout

- id: precedence
  about: An operand binds loosely, or the surroundings bind tightly.
  weight: 4
  steps:
    - { at: operand, become: ["@{loose}", "(@{loose})"] }
    - { at: operand, where: around, become: "@{tight}" }
    - { at: atom, become: ["-@{it}", "@{it} + @{node}", "@{it} or None", "not @{it}"], outer: "@{tight}" }
    - { at: operand, where: around, become: ["[*@{it}]", "{**@{it}}", "[0 for _ in @{it}]", "{@{it}: 0}", "[0, 1][@{it}]"] }

- id: parenthesised
  about: An operand is in parentheses of its own.
  weight: 2
  steps:
    - { at: expression, become: ["(@{it})", "((@{it}))", "( @{it} )"] }
    - { at: atom, all: every, become: "(@{it})" }
    - { at: type, become: "(@{it})" }

- id: token-fusion
  about: No space separates the flagged code from a keyword.
  weight: 2
  steps:
    - { at: expression, tight: true, become: ["(@{it})", "@{it}"] }
    - { at: operand, where: around, text: '^[\[({"''~-]', become: ["0 or@{it}", "1 and@{it}", "0 if 0 else@{it}"] }
    - { at: operand, where: around, text: '[\])}"'']$', become: ["@{it}or 0", "@{it}if 1 else 0", "[@{it}for _ in [0]]"] }
    - { at: operand, where: around, text: '^([\w.]+)(.+)$', become: ["0 or(@{1})@{2}", "0 if 0 else(@{1})@{2}"] }
    - { at: operand, where: around, text: '^(.+ )(\w+)$', become: "@{1}(@{2})or 0" }
    - { at: token, text: "^ +$", become: "" }

- id: line-break
  about: An expression spans several lines inside brackets.
  weight: 2
  steps:
    - { at: expression, become: ["(\n    @{it}\n)", "\n    @{it}\n", "@{it}\n    if True else None", "(@{it}\n    or None)", "@{it}\n    + @{node}"] }
    - { at: type, become: ["(\n    @{it}\n)", "@{it}\n    | bytes", "(@{it}\n    | bytes)"] }
    - { at: token, text: '^[^\s]', become: "\n    @{it}" }
    - { at: token, text: '^[^\s]', become: "\n    @{it}", outer: "(@{it})" }

- id: comment
  about: A comment sits inside or beside the flagged code.
  steps:
    - { at: token, text: '^[^\s]', become: ["@{it}  # note\n", "# note\n@{it}"] }
    - { at: expression, become: ["(  # note\n    @{it}\n)", "(@{it}  # note\n)"] }
    - { at: statement, become: ["@{it}  # note", "@{it}  # note \\", "# note\n@{it}", "@{it}\n# note", "@{it}  # (a, b): \"c\"", "@{it}  # noqa # note"] }
    - { at: quotedType, text: *quoted, become: &commented ['@{1}@{2}@{3}\n# note@{2}', "@{1}@{2}@{3}  # note@{2}", "@{1}\"\"\"\n    @{3}  # note\n\"\"\""] }
    - { at: string, text: *quoted, become: *commented }

- id: continuation
  about: A backslash continues a line.
  rare: true
  steps:
    - { at: token, become: ["\\\n@{it}", "@{it} \\\n    "] }
    - { at: statement, become: ["@{it} \\\n", "@{it}; \\\npass", "pass; \\\n@{it}"] }

- id: one-line
  about: Several statements share a line, or a block is on its header's line.
  steps:
    - { at: statement, become: ["@{it};", "@{it}; print(\"next\")", "print(\"first\"); @{it}", "if True: @{it}", "if False: @{it}; print(\"next\")", "if False: print(\"first\"); @{it}"] }
    - { at: statement, where: around, text: '^([^\n]*:)\n\s+([^\n]*)(\n\S.*)?$', become: "@{1} @{2}@{3}" }
    - { at: block, where: around, become: ["@{it}\n\n", "\n@{it}"] }

- id: odd-white-space
  about: The file has form feeds, tabs, unusual line ends or a byte-order mark.
  rare: true
  steps:
    - { at: statement, become: ["\f@{it}", "@{it}\f", "\f\n@{it}", "@{it}\r", "@{it}\rpass", "pass\r@{it}", "if True:\n\t@{it}"] }
    - { at: token, text: "^ +$", become: ["\t", "\f", "@{it} "] }
    - { at: token, text: '^\n$', all: same, become: ["\r\n", "\r"] }
    - { at: token, text: "^ {4}$", where: anywhere, all: same, become: ["\t", "  "] }
    - { at: program, program: ["\uFEFF@{it}", "@{it} \\\n", "#!/usr/bin/env python\n@{it}", "# coding: latin-1\n@{it}\nprint(ascii(\"é\"))"] }
    - { at: token, text: '^\n$', become: "" }

- id: wide-character
  about: A character of several bytes comes before the flagged code.
  weight: 0.5
  steps:
    - { at: variable, all: same, become: ["é@{it}", "@{it}é", "名"] }
    - { at: statement, become: ['"😀"; @{it}', "@{it}  # é😀"] }
