extensions: [py, pyi]
neverRun: [pyi]
fences: { python: py, py: py, python3: py, pycon: py, pyi: pyi }

runtime:
  name: Python
  commands: [python3, python]
  probe:
    - -ISc
    - |
      import os, sys
      print("%d.%d.%d" % sys.version_info[:3], os.path.realpath(sys.executable), os.path.realpath(sys.base_prefix), sep="\n")
  versions: ">=3.9"
  # Not a slim one: a scan needs git.
  image: docker.io/library/python:3.12-bookworm

tools:
  ty:
    version: 1.5.0
    install:
      binary: ty
      routes: [{ from: pypi, package: ty }, { from: conda-forge, package: ty }]

checkers:
  - name: ty
    extensions: [py, pyi]
    # With no PATH it finds no interpreter, whose packages would make the answer depend on the machine.
    argv: [env, PATH=, "{ty}", check, --output-format=concise, --color=never, --no-progress, "--python-version={release}", --python-platform=linux, "{files}"]
    env: { TY_MAX_PARALLELISM: "1" }
    statuses: [1]
    error: '^(?<file>[^\s:]+):\d+:\d+: error\[[\w-]+\] (?<message>.*)'
    # The last is a stand-in for a package, put into sys.modules.
    ignored: '^\S+ error\[(?:import-not-found|possibly-[\w-]+|deprecated|empty-body)\]|on object of type `dict\[str, ModuleType\]`$'
    unsound: 'count: int = ""'

compile: ["{bin}", -m, py_compile, "{file}"]
run: ["{bin}", "{file}"]
env: { PYTHONHASHSEED: "{variation}", TZ: UTC, LANG: C.UTF-8 }
uncaught: '^Traceback \(most recent call last\):\n(?:(?: .*)?\n)+(?:[\w<>]+\.)*(\w+)'
# -S keeps installed packages away, so that what the screen nominates needs only the standard library.
harness: { file: harness.py, argv: ["{bin}", -S, "{file}", "{batch}", "{neverRun}"], programs: 1600 }

unstable: ' at 0x[0-9a-f]{6,}'
preamble: >-
  ^(?:(?:[ \t]*(?:#.*)?\n)*(?:[rRuU]?(?:"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*')|from __future__ import *(?:\([^)]*\)|.*))[ \t]*(?:#.*)?\n|#!.*\n|#.*coding[:=].*\n)*
keywords: >-
  False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield
literal: >-
  (?:\b[rRbBuUfF]{1,2})?(?:"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*')|\b\d[\w.]*

roles:
  statement:
    not: { any: [{ kind: comment }, { kind: case_clause }, { kind: line_continuation }, { regex: "^;$" }] }
    inside: { any: [{ kind: module }, { kind: block }] }
    any:
      - kind: expression_statement
      - kind: return_statement
      - kind: pass_statement
      - kind: raise_statement
      - kind: assert_statement
      - kind: delete_statement
      - kind: break_statement
      - kind: continue_statement
      - kind: global_statement
      - kind: nonlocal_statement
      - kind: import_statement
      - kind: import_from_statement
      - kind: future_import_statement
      - kind: type_alias_statement
      - kind: if_statement
      - kind: for_statement
      - kind: while_statement
      - kind: try_statement
      - kind: with_statement
      - kind: match_statement
      - kind: function_definition
      - kind: class_definition
      - kind: decorated_definition
  # Parts of a statement that it can do without.
  optional:
    any:
      - kind: comment
      - kind: decorator
      - kind: else_clause
      - kind: elif_clause
      - kind: except_clause
      - kind: finally_clause
      - kind: case_clause
      - kind: if_clause
      - kind: format_specifier
      - kind: type_conversion
      - kind: interpolation
      - kind: string_content
      - kind: escape_sequence
      - { kind: string, inside: { kind: concatenated_string } }
  # One of several things that commas separate.
  item:
    not: { any: [{ regex: '^[,()\[\]{}]$' }, { kind: comment }] }
    any:
      - inside:
          any:
            - kind: argument_list
            - kind: parameters
            - kind: lambda_parameters
            - kind: list
            - kind: tuple
            - kind: set
            - kind: dictionary
            - kind: expression_list
            - kind: pattern_list
            - kind: with_clause
            - kind: type_parameter
      - inside: { kind: subscript }
        follows: { regex: '^[,\[]$' }
      - inside: { any: [{ kind: import_statement }, { kind: import_from_statement }] }
        follows: { regex: '^(,|\(|import)$' }
  target: &target
    any:
      - inside: { kind: assignment, field: left }
      - inside: { kind: for_statement, field: left }
      - inside: { kind: for_in_clause, field: left }
      - inside: { kind: as_pattern_target }
      - inside: { any: [{ kind: pattern_list }, { kind: tuple_pattern }, { kind: list_pattern }] }
        not: { regex: '^[,()\[\]]$' }
  defined: &defined
    kind: identifier
    any:
      - inside: { kind: function_definition, field: name }
      - inside: { kind: class_definition, field: name }
  binding: &binding
    kind: identifier
    any:
      - *target
      - *defined
      - inside: { kind: named_expression, field: name }
      - inside: { kind: default_parameter, field: name }
      - inside: { kind: typed_default_parameter, field: name }
      - inside: { kind: aliased_import, field: alias }
      - inside:
          any:
            - kind: parameters
            - kind: lambda_parameters
            - kind: typed_parameter
            - kind: list_splat_pattern
            - kind: dictionary_splat_pattern
      - inside: { kind: dotted_name, inside: { not: { kind: aliased_import } }, not: { follows: { regex: "^from$" } } }
        nthChild: 1
  variable: &variable
    kind: identifier
    not:
      any:
        - inside: { kind: attribute, field: attribute }
        - inside: { kind: keyword_argument, field: name }
        - { inside: { kind: dotted_name }, not: *binding }
  literal: &literal
    not: &inType
      inside:
        stopBy: end
        any:
          - kind: type
          - { kind: subscript, regex: '^(typing\.)?(Literal|Union|Optional|Annotated|Generator|Callable|type)\[' }
    any:
      - { kind: string, not: { inside: { kind: concatenated_string } } }
      - kind: concatenated_string
      - kind: integer
      - kind: float
      - kind: "true"
      - kind: "false"
      - kind: none
      - kind: list
      - kind: tuple
      - kind: set
      - kind: dictionary
  # Annotations are left to the `type` role, which keeps them well-formed.
  expression: &expression
    any:
      - *literal
      - { all: [*variable], not: *binding }
      - kind: call
      - kind: attribute
      - kind: subscript
      - kind: binary_operator
      - kind: boolean_operator
      - kind: comparison_operator
      - kind: not_operator
      - kind: unary_operator
      - kind: conditional_expression
      - kind: lambda
      - kind: named_expression
      - kind: await
      - kind: ellipsis
      - kind: list_comprehension
      - kind: set_comprehension
      - kind: dictionary_comprehension
      - kind: generator_expression
      - kind: parenthesized_expression
      - kind: expression_list
    not:
      any:
        - *target
        - inside: { kind: augmented_assignment, field: left }
        - *inType
  operand: &operand
    all: [*expression]
    not:
      any:
        - inside: { kind: call, field: function }
        - { regex: '^print\(', inside: { kind: expression_statement } }
  atom:
    all: [*operand]
    any: [{ kind: identifier }, { kind: string }, { kind: integer }, { kind: float }]
  name: { kind: identifier, all: [*operand] }
  callee: { inside: { kind: call, field: function }, not: { regex: "^print$" } }
  argument:
    inside: { kind: argument_list }
    not: { any: [{ regex: "^[,()]$" }, { kind: comment }] }
  function: { kind: function_definition }
  block: { kind: block }
  string: { kind: string, not: *inType }
  quotedType: { kind: string, inside: { kind: type } }
  number: { any: [{ kind: integer }, { kind: float }], not: *inType }
  type:
    any:
      - kind: type
      - not: { regex: '^[,\[\]]$' }
        follows: { regex: '^[,\[]$' }
        inside: { kind: subscript, regex: '^(\w+\.)?([A-Z]\w*|list|dict|set|tuple|type)\[' }
      - { kind: subscript, regex: '^(\w+\.)?[A-Z]\w*\[' }
  definition:
    kind: expression_statement
    has:
      kind: assignment
      all:
        - has: { field: left, kind: identifier, pattern: $NAME }
        - has: { field: right, pattern: $VALUE }
