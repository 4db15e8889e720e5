# What makes a program unusual or awkward. docs/languages.md explains the fields.

name: Python
wellKnown: >-
  abs all any ascii bin bool bytearray bytes callable chr classmethod complex delattr dict dir divmod enumerate eval exit
  filter float format frozenset getattr hasattr hash hex id input int isinstance issubclass iter len list map max min next
  object oct open ord pow print property range repr reversed round set setattr slice sorted staticmethod str sum super tuple
  type vars zip Exception NotImplementedError OSError TimeoutError TypeError ValueError
  abc asyncio builtins collections contextlib copy dataclasses datetime decimal enum fractions functools io itertools json
  logging math operator os pathlib re string subprocess sys time types typing
  ABC Any Callable Decimal Final Fraction Generator Iterator List Literal NamedTuple Optional Path Self TypedDict UTC Union deque
printedForm: 'ForwardRef\(|<(?:_io\.\w+|class|function|built-in|bound method|method|slot wrapper|module)\b.*>|\b(?:typing|collections\.abc|typing_extensions)\.\w+.*|\b(?:list|dict|set|tuple|type|frozenset)\[.*\]|\b(?:int|str|float|bytes|None|bool)(?: \| \w+)+'
typeErrors: '^AttributeError: ''.+'' object has no attribute|^TypeError: .*(?:expected \w+[ ,].*not |should be|must be|is not (?:iterable|subscriptable)|cannot be interpreted|is required)'

nodes:
  comment: &comment { kind: comment }
  content: &content { kind: string_content }
  import: &import { any: [{ kind: import_statement }, { kind: import_from_statement }, { kind: future_import_statement }] }
  operation: &operation
    any:
      - kind: binary_operator
      - kind: boolean_operator
      - kind: comparison_operator
      - kind: not_operator
      - kind: unary_operator
      - kind: conditional_expression
      - kind: lambda
      - kind: await
      - kind: expression_list
  call: { kind: call }
  effect:
    any:
      - { kind: call, has: { field: function, regex: '^(print|next)$|\.(pop|popleft|popitem|readline|append|add)$' } }
      - kind: yield
      - kind: named_expression
  member:
    kind: identifier
    any:
      - inside: { field: name, kind: function_definition, inside: &classBody { kind: block, inside: { kind: class_definition } } }
      - inside: { field: left, kind: assignment, inside: { inside: *classBody } }
      - inside: { field: attribute, kind: attribute, inside: { field: left, kind: assignment } }

traits:
  # --- Layout

  - id: odd-white-space
    about: the file has a form feed or a lone carriage return
    code: '[\f\v]|\r(?!\n)'
    anywhere: true
    mechanism: characters-miscounted
    splits: true
    rare: true
    plainer: [{ become: ["", " ", "\n"] }]
  - { id: crlf, about: lines end in CRLF, text: '\r(?=\n)', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: byte-order-mark, about: the file starts with a byte-order mark, text: '^\uFEFF', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: tab, about: the code is indented with tabs, code: '\t', mechanism: characters-miscounted, splits: true, plainer: [{ become: "    " }] }

  - { id: encoding, about: the file declares another encoding than UTF-8, at: *comment, text: 'coding[:=] *(?! |utf-?8)', anywhere: true, mechanism: characters-miscounted, splits: true, rare: true }
  - { id: comment, about: a comment splits a construct, at: *comment, after: '^\s*[=,:]', mechanism: comment-mishandled, rare: true }
  - { id: comment, about: a comment stands in or beside the code, at: *comment, mechanism: comment-mishandled }

  - id: touching-keyword
    about: a keyword touches its operand
    code: '\b(and|assert|await|del|elif|else|except(?!\*)|for|from|if|import|in|is|lambda|not|or|raise|return|while|with|yield)(?=[-+~(\[{"''.*])'
    unless: &spaces '^\s*$'
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: "@{1} " }]
  - id: touching-keyword
    about: a keyword touches its operand
    code: '(?<=[\])}"'']|\b\d+\.?)(and|as|else|for|if|in|is|not|or)\b'
    unless: *spaces
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: " @{1}" }]
  - id: touching-strings
    about: two string literals touch
    at: { kind: string, follows: { kind: string } }
    before: '["'']$'
    mechanism: tokens-fused
    splits: true
    rare: true
    plainer: [{ become: " @{it}" }]

  - { id: continuation, about: a line holds only a backslash, code: '(?<=^|\n) *\\\n', mechanism: line-break-mishandled, splits: true, rare: true }
  - id: continuation
    about: a backslash continues a line in an odd place
    code: '(?<![-+*/%=,|&] |\b(?:and|or|in) )\\\n[ \t]*'
    unless: '^[\\\s]*$'
    mechanism: line-break-mishandled
    splits: true
    rare: true
    plainer: [{ become: ["", " "] }]
  - { id: continuation, about: a backslash continues a line, code: '\\\n[ \t]*', mechanism: line-break-mishandled, splits: true, plainer: [{ become: "" }] }
  - id: parentheses
    about: a name, a number, a method or a statement has parentheses of its own
    at: { kind: parenthesized_expression, any: [{ inside: { kind: call, field: function } }, { has: { any: [{ kind: identifier }, { kind: integer }, { kind: float }, { kind: "true" }, { kind: "false" }, { kind: none }] }, not: { inside: { kind: attribute }, regex: '^\(\d' } }, { inside: { kind: type }, regex: '^\(\s*[\w.]+(\[[^\n]*\])?\s*\)$' }, { inside: { kind: expression_statement }, has: { kind: call, has: { field: function, kind: identifier } } }, { inside: { kind: attribute }, regex: '^\([^\n]', has: { kind: call } }], not: { has: { kind: lambda } } }
    text: '^\(\s*(.*?)\s*\)$'
    unless: &brackets '^(?=.*\()(?=.*\))[()\s]*$'
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: "@{1}" }]
  - id: line-break
    about: a line breaks where no formatter would break it
    at: { any: [{ kind: argument_list }, { kind: identifier, inside: { field: attribute, kind: attribute } }] }
    before: '\n\s*$'
    mechanism: line-break-mishandled
    rare: true
  - id: line-break
    about: a line breaks where no formatter would break it
    at: { any: [{ kind: argument_list }, { kind: list }, { kind: tuple }, { kind: subscript }, { kind: type_parameter }, { kind: parenthesized_expression }] }
    code: '^[^\n]*[^\s(\[,] *\n\s*[)\]]$'
    mechanism: line-break-mishandled
    rare: true
  - { id: line-break, about: a line breaks where no formatter would break it, code: '(?<=[(\[,=] ?[-+~]|\bnot) *\n\s*', mechanism: line-break-mishandled, rare: true, plainer: [{ become: ["", " "] }] }
  - id: line-break
    about: an expression spans lines
    at: { any: [{ kind: argument_list }, { kind: list }, { kind: tuple }, { kind: set }, { kind: dictionary }, { kind: parenthesized_expression }, { kind: subscript }, { kind: type_parameter }, { kind: parameters }, { kind: list_comprehension }, { kind: generator_expression }] }
    code: '^([^\n]*)\n\s*(.*)$'
    mechanism: line-break-mishandled
    plainer:
      - { at: { any: [{ kind: parameters }, { kind: type }] }, text: '^([^\n]*)\n\s*([^\n]*)(?:\n\s*([^\n]*))?(?:\n\s*(.*))?$', become: "@{1}@{2}@{3}@{4}" }

  - id: parentheses
    about: a call or a literal has parentheses of its own
    at:
      any:
        - kind: parenthesized_expression
          has: { any: [{ kind: attribute }, { kind: call }, { kind: subscript }, { kind: integer }, { kind: list }, { kind: parenthesized_expression }] }
          not: { regex: '^\(\d', inside: { kind: attribute } }
        - { kind: parenthesized_expression, has: { kind: string, not: { regex: '^f' } } }
        - { kind: tuple_pattern, regex: '^\(\w+\)$' }
    text: '^\( *([^\n]*?) *\)$'
    unless: *brackets
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: "@{1}" }]
  - id: parentheses
    about: an expression has parentheses that it does not need
    at:
      kind: parenthesized_expression
      not: { has: { any: [{ kind: named_expression }, { kind: yield }] } }
      any:
        - has: { any: [{ kind: string }, { kind: identifier }, { kind: call }] }
        - inside: { any: [{ kind: argument_list }, { kind: assignment }, { kind: return_statement }, { kind: expression_statement }, { kind: type }, { kind: if_statement }] }
    text: '^\(\s*(.*?)\s*\)$'
    unless: *brackets
    mechanism: parentheses-mishandled
    plainer: [{ become: "@{1}" }]

  - { id: semicolon, about: statements share a line, code: '; *', unless: '^[;\s]*$', mechanism: statements-joined, rare: true, plainer: [{ become: ["\n", ""] }] }

  - id: dead-import
    about: an import is in a branch that is not taken
    at: { all: [*import], inside: { kind: block, inside: { kind: if_statement, not: { regex: '^if [^\n]*(TYPE_CHECKING|sys\.)' } } } }
    error: &unbound '^(NameError|UnboundLocalError)'
    anywhere: true
    mechanism: import-assumed
    rare: true
  - { id: dead-import, about: an import is conditional, at: { all: [*import], inside: { kind: block, inside: { kind: if_statement } } }, error: *unbound, anywhere: true, mechanism: import-assumed }

  # --- Constructs that few programs have

  - { id: stand-in, about: the program replaces a module or a part of one, code: 'sys\.modules\b|\bStandIn\b|\b(?:subprocess|os|sys|time|logging)\.\w+ = ', anywhere: true, rare: true, behaviour: true }
  - { id: own-source, about: the program reads its own source, text: '__file__|__code__|\bgetsource|_lineno\b|\bf["''][^\n]*= ?\}', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: introspection
    about: the program inspects its own names or types
    code: '\.__(?:name|mro|class|doc|metaclass|dict|len|next|slots)__|\b__(?:doc|metaclass)__|\b(?:vars|globals|locals|eval|id|inspect\.\w+)\(|\bprint\(\w+ is (?!None|not)\w+\)|\bdel \w+\n|\bin (?:(?:repr|str)\(|f["''])'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - { id: masked-error, about: the program catches an error of its own making, code: '\b1 / 0\b|\bexcept (?:BaseException|Exception|TypeError|NameError|AttributeError)\b', before: '^(?!.*\btry:\s+(?:import|from) )', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: bare-operand
    about: an operand is a `yield` or binds a name with `:=`
    at:
      any:
        - { kind: named_expression, not: { inside: { any: [{ kind: if_statement }, { kind: while_statement }] } } }
        - { kind: yield, not: { inside: { any: [{ kind: expression_statement }, { kind: assignment }] } } }
    splits: true
    rare: true
  - { id: starred, about: a star unpacks a fixed number of arguments, at: { any: [{ kind: list_splat }, { kind: dictionary_splat }] }, text: '^\*(?!\*\w+$|args$)', splits: true, rare: true, plainer: [{ at: { kind: dictionary_splat }, text: '^\*\*(\W.*|dict\(.*)$', become: "**@{fresh}", statement: "@{fresh} = @{1}\n@{it}", names: [options] }] }
  - { id: starred, about: arguments are unpacked with a star, at: { any: [{ kind: list_splat }, { kind: dictionary_splat }] }, splits: true }
  - id: odd-target
    about: a loop or an annotation has an odd target
    at:
      any:
        - any: [{ kind: attribute }, { kind: subscript }]
          inside: { any: [{ kind: for_statement }, { kind: for_in_clause }], field: left }
        - { any: [{ kind: attribute }, { kind: subscript }], inside: { kind: pattern_list, inside: { any: [{ kind: for_statement }, { kind: for_in_clause }] } } }
        - { kind: subscript, precedes: { regex: "^:$" }, inside: { kind: assignment, field: left } }
    splits: true
    rare: true
  - { id: odd-target, about: an item of a literal is assigned, at: { kind: assignment }, text: '^(?:"[^"]*"|\([^()]*\))\[', splits: true, rare: true }
  - { id: repeated-target, about: one target names a variable twice, at: { kind: pattern_list }, text: '\b([a-z]\w*), \1\b', splits: true, rare: true }
  - id: class-body
    about: a loop, a `with` or an import stands in a class body
    at: { any: [{ kind: for_statement }, { kind: with_statement }, { kind: try_statement }, *import], inside: *classBody }
    anywhere: true
    splits: true
    rare: true
  - id: special-method
    about: a class gives an operator an unusual meaning
    code: '\bdef __(?:getattr|getattribute|getitem|bool|format|missing|radd|ne)__\b|\bclass \w+\((?:str|list|int)\)'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - { id: odd-name, about: a name is special to the compiler, text: '(["''])(?:__\w+__|class|if|None)\1(?<!__main__.)', splits: true, rare: true }
  - { id: odd-name, about: the compiler normalises a character of a name, at: *content, text: '^\w*[\xaa\xb5\xba\u017f\ufb00-\ufb06\ud835]', splits: true, rare: true }
  - { id: odd-name, about: a name is not ASCII, code: '[^\x00-\x7f\uFEFF]', splits: true, rare: true }
  - id: rebound-builtin
    about: a well-known name is rebound
    at: binding
    wellKnown: true
    anywhere: true
    rare: true
    plainer: [{ all: same, become: "@{fresh}", names: [value, item, entry, other] }]
  - { id: spelled-out, about: a built-in is reached through `builtins`, code: '\bbuiltins\.', splits: true, rare: true, plainer: [{ become: "" }] }
  - id: type-name
    about: a type's name is computed, or is not its variable's
    at: { kind: assignment, has: { field: right, regex: '^(typing\.)?(NamedTuple|TypedDict|TypeVar|NewType)\(' } }
    text: '^(\w+) = [\w.]+\((?!["'']\1["''][,)])'
    splits: true
    rare: true
  - { id: odd-type, about: a call stands where a type belongs, code: '\bcast\(\w+\(', splits: true, rare: true }
  - { id: odd-type, about: a quoted type holds a comment, at: quotedType, text: '#', splits: true, rare: true }
  - { id: computed-module, about: an expression yields a module, at: { kind: identifier, inside: { kind: boolean_operator, field: right, inside: { inside: { kind: attribute } } } }, wellKnown: true, rare: true }
  - id: constant-condition
    about: '`and` or `or` tests a constant'
    at: { any: [{ kind: integer }, { kind: "true" }, { kind: "false" }, { kind: none }], inside: { kind: boolean_operator, field: left } }
    rare: true
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [cached, chosen] }]
  - { id: changed-constant, about: a constant is changed in place, code: '\b[A-Z][A-Z_]+ [-+*|]= ', splits: true, rare: true }

  # --- Values

  - { id: bytes, about: an operand is `bytes`, error: 'not (?:<class '')?bytes\b|''bytes''', anywhere: true, mechanism: type-assumed, splits: true, rare: true }
  - { id: number, about: a number stands for another type, error: 'not (?:int|bool|float)\b|''(?:int|bool|float)''', anywhere: true, mechanism: type-assumed, rare: true }
  - { id: unsound-branch, about: a branch that is not taken would fail, code: '(?:"_+"|\(\d[\d, ]*\))\[["'']', behaviour: true, rare: true }
  - { id: unsound-branch, about: a branch that is not taken would fail, error: 'does not support item', anywhere: true, rare: true }
  - { id: not-a-number, about: a number is NaN or infinite, text: 'float\(["''][-+]?(?:nan|inf\w*)["'']\)|\bmath\.(?:nan|inf)\b|\b1e999\b', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: "1.5" }] }
  - id: control-character
    about: a string holds an invisible character
    at: *content
    text: &invisible '[\x00-\x08\x0b-\x1f\x85\xa0\u200b\u2028]'
    unless: *invisible
    splits: true
    rare: true
  - { id: quote, about: a string holds a quote, at: *content, text: '["'']', splits: true, plainer: [{ become: text }] }
  - { id: escape, about: a string holds a backslash, at: *content, text: '\\', splits: true, plainer: [{ become: text }] }
  - { id: raw-string, about: a string is raw, at: string, text: '^[a-zA-Z]?[rR]', splits: true, plainer: [{ at: string, text: '^[rR](.*)$', become: "@{1}" }] }
  - { id: private-name, about: a name starts with two underscores, text: '\b__[a-z]\w*(?<!__)\b', splits: true }
  - { id: wide-character, about: a string is not ASCII, at: *content, text: '[^\x00-\x7f]', anywhere: true, splits: true, plainer: [{ become: text }] }
  - { id: empty-string, about: a string is empty, at: string, text: '^([a-zA-Z]*)(?:""|'''')$', anywhere: true, splits: true, plainer: [{ become: '@{1}"text"' }] }
  - { id: negative, about: a number is negative, at: { kind: unary_operator, not: { inside: { any: [{ kind: subscript }, { kind: slice }] } } }, text: '^-(\d.*)$', anywhere: true, splits: true, behaviour: true, plainer: [{ become: "@{1}" }] }
  - id: one-shot
    about: an iterable yields its items only once
    at: { any: [{ kind: call, regex: '^(iter|reversed|trace)\(' }, { kind: generator_expression, not: { inside: { kind: call, field: arguments } } }] }
    anywhere: true
    splits: true
    behaviour: true
  - id: empty-collection
    about: a collection is empty
    at: literal
    text: '^(?:\[\]|\(\)|\{\})$'
    anywhere: true
    plainer: [{ text: '\[', become: ["[1, 2]", '["a", "b"]', "[(1, 2)]"] }, { text: '\(', become: "(1, 2)" }, { text: '\{', become: '{"a": 1}' }]

  # --- Ordinary constructs that a fix may overlook

  - { id: own-operator, about: a class has a property or stands for a number, code: '\bdef __index__\b|@property\b', anywhere: true, splits: true, behaviour: true }
  - { id: await, about: an operand is awaited, at: { kind: await, not: { inside: { kind: expression_statement } }, regex: '^await ' }, splits: true }
  - { id: in-f-string, about: the code stands in an f-string, at: { kind: interpolation, has: { stopBy: end, any: [{ kind: call }, { kind: subscript }, { kind: string }] } }, splits: true }
  - { id: string-parts, about: a string is written in several parts, at: { kind: concatenated_string }, splits: true }
  - { id: long-string, about: a string spans lines, at: *content, text: '\n', splits: true, plainer: [{ become: text }] }
  - id: one-line-block
    about: a block is on its header's line
    at: &oneLine { kind: block, not: { inside: { any: [{ kind: function_definition }, { kind: class_definition }] } } }
    before: ': *$'
    splits: true
    plainer: &ownLine [{ at: statement, text: '^((?:if|for|while|with|def|class|async) [^\n]*?:) ([^\n:]+)$', become: "@{1}\n    @{2}" }]

  # --- What only reads badly

  - { id: one-line-definition, about: a body is on its header's line, at: { kind: block, regex: '^[^.]' }, before: ': *$', plainer: *ownLine }
  - id: logged-operand
    about: an operand is wrapped to show when it runs
    at: { any: [{ kind: call, regex: '^logged\(' }, { kind: parenthesized_expression, regex: '^\(print\(' }, { kind: boolean_operator, regex: '^print\(', not: { inside: { kind: parenthesized_expression } } }] }
    text: '^(?:logged\(|\(?print\([^)]*\) or )(.*?(?:\([^()]*\))?)\)?$'
    plainer:
      - become: "@{fresh}()"
        program: "def @{fresh}():\n    print(\"@{fresh} ran\")\n    return @{1}\n@{it}"
        names: [compute, load, fetch]
  - id: print-as-operand
    about: a `print` is an operand
    at: { kind: call, regex: '^print\(', not: { inside: { any: [{ kind: expression_statement }, { kind: lambda }] } } }
    plainer: [{ become: "@{fresh}()", program: "def @{fresh}():\n    print(\"@{fresh} ran\")\n@{it}", names: [report, notify] }]
  - { id: bare-coroutine, about: a coroutine is driven by hand, code: '\blist\((\w+\(\))\.__await__\(\)\)', plainer: [{ become: "asyncio.run(@{1})", program: "import asyncio\n@{it}" }] }
  - { id: bare-string, about: a block holds only a string, at: { kind: expression_statement, regex: '^"\w*"$', inside: { kind: block } }, plainer: [{ become: pass }] }
  - { id: trailing-comma, about: a comma ends a list on its line, code: ',(?= *[)\]])', plainer: [{ become: "" }] }
  - { id: inner-space, about: a space stands inside a bracket, code: '(?<=[(\[]) +(?![ \n])|(?<=\S) +(?=[)\]])', plainer: [{ become: "" }] }
  - { id: blank-output, about: a `print` prints nothing, code: '\bprint\(\)', plainer: [{ become: 'print("reached")' }] }
  - id: idle-statement
    about: a statement's value is not used
    at:
      kind: expression_statement
      has: { any: [*operation, { kind: identifier }, { kind: attribute }, { kind: subscript }, { kind: integer }, { kind: list }, { kind: list_comprehension }, { kind: set_comprehension }, { kind: dictionary_comprehension }] }
      not: { has: { any: [{ kind: await }, { any: [{ kind: boolean_operator }, { kind: conditional_expression }], regex: '^[a-z]\w* (and|or) [\w.]+\(.*\)$' }] } }
    plainer: [{ become: "print(@{it})" }]
  - id: literal-operand
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: integer }, { kind: "true" }, { kind: "false" }, { kind: none }]
      inside: { any: [{ kind: if_statement }, { kind: not_operator }, { kind: attribute }] }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [ready, enabled] }]
  - id: literal-condition
    about: a literal stands where a person has a variable
    at: { any: [{ kind: integer }, { kind: "true" }, { kind: "false" }], follows: { regex: '^if$' }, inside: { kind: conditional_expression } }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [wanted, valid] }]
  - id: literal-receiver
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: list }, { kind: tuple }, { kind: dictionary }, { kind: set }]
      inside: { any: [{ kind: attribute }, { kind: subscript }] }
      nthChild: 1
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [items, others] }]
  - { id: string-spelling, about: a string has a prefix or triple quotes, at: string, text: '^(?:[a-zA-Z]+["'']|"""|'''''')' }

showing:
  - { at: { kind: call }, text: '^print\(([^,]+)\)$', become: "print(repr(@{1}))" }
  - { at: { kind: call, inside: { kind: expression_statement }, not: { regex: '^print\(' } }, become: "print(@{it})" }
  - { at: definition, become: "@{it}\nprint(@{NAME})" }
  - { at: string, text: '^"\w+\.\w+"$', program: "@{it}\nprint(repr(open(@{node}).read()))" }
  - { at: program, program: "@{it}\nprint(\"done\")" }
