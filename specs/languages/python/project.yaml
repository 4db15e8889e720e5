sources: { py: py, pyi: pyi }
manifest: "{pyproject.toml,setup.py,setup.cfg}"
tests:
  - "**/{test,tests}/**"
  - "**/{test_*,*_test,*_tests,test,tests,conftest,noxfile}.py"
data: ["**/{testing_data,testdata}/**", "**/{test,tests}/**/{data,samples,snapshots,cases}/**"]
stubs: ["**/*.pyi"]
inlineTests: '^[ \t]*>>> .*(\n(?![ \t]*($|"""|'''''')).*)*'
environments: [.venv, venv, .tox, .nox]
caches: [__pycache__, .pytest_cache, .ruff_cache, .mypy_cache, .hypothesis]
installedCopy: "lib/*/site-packages/{path}"
path: [.venv/bin, venv/bin]
env:
  # A src/ layout is then tested as it is here, and not as it was once installed.
  PYTHONPATH: "{root}/src"
  PYTHONHASHSEED: "0"
  # The copy has no git history to take a version from.
  SETUPTOOLS_SCM_PRETEND_VERSION: "0.0.0"
beforeSetup: [python3, -m, venv, .venv]
plant: raise RuntimeError("{message}")
trivia:
  # In f"{a = }", the text of the expression is printed too.
  not: { inside: { stopBy: end, kind: interpolation } }
  any:
    - kind: comment
    - kind: line_continuation
    - kind: parenthesized_expression
    - kind: typed_parameter
    - kind: typed_default_parameter
    - kind: default_parameter
    - { regex: '^[();]$' }
    - { regex: "^,$", not: { inside: { kind: subscript } } }
    - { any: [{ kind: string_start }, { kind: string_end }], regex: "^[uU]?[\"']+$" }
docstrings:
  kind: expression_statement
  has: { kind: string, not: { has: { kind: interpolation } } }
  not: { has: { regex: "^,$" } }
annotations:
  any:
    - kind: type
    - { regex: "^(:|->)$", precedes: { kind: type } }
imports:
  any:
    - &import { any: [{ kind: import_statement }, { kind: import_from_statement }, { kind: future_import_statement }] }
    - kind: if_statement
      regex: '^if (\w+\.)?TYPE_CHECKING:'
      not: { has: { any: [{ kind: else_clause }, { kind: elif_clause }, { kind: block, has: { not: { any: [*import, { kind: comment }, { kind: pass_statement }] } } }] } }
directives:
  program: '^#!|^#\s*(cython|distutils):|^#\s*///|coding[:=]\s*(?!utf-?8\b)[\w-]'
  types: '#\s*(type|mypy|pyright|ty|pytype|pyre|pyrefly)\s*:|#\s*pyre-'
  linter: '#\s*(noqa\b|(ruff|flake8|isort)\s*:)'
  other: '#\s*(pragma\b|nosec\b|(pylint|fmt|yapf|autopep8|codespell|doctest)\s*:)'
load:
  extensions: [py]
  argv:
    - python3
    - -c
    - |
      import importlib, os, sys
      folder, name = os.path.split(os.path.abspath(sys.argv.pop()[:-3]))
      parts = [] if name == "__init__" else [name]
      while os.path.exists(folder + "/__init__.py"):
          folder, name = os.path.split(folder)
          parts.insert(0, name)
      sys.path.append(folder)
      try:
          importlib.import_module(".".join(parts))
      except SystemExit:
          pass  # A script that wants arguments has loaded.
      os._exit(0)  # It may have started threads.
checkers:
  - program: mypy
    role: types
    clues:
      - { file: "{mypy.ini,.mypy.ini}" }
      - { file: "{pyproject.toml,setup.cfg}", pattern: '^\[(tool\.)?mypy\]' }
      - { file: .pre-commit-config.yaml, pattern: '^[^#\n]*id: *mypy\b' }
    defaults: ["", ".", "{top}"]
    statuses: [0, 1]
    problem: '^(?<file>[^\n:]+):(?:(?<line>\d+):)?(?:\d+:)* error: .*?(?:\[(?<code>[\w-]+)\])?$'
    spare:
      version: 2.5.0
      install: { binary: mypy, routes: [{ from: pypi, package: mypy }] }
      command: PYTHONPATH={folder} python3 -m mypy
  - program: pyright
    role: types
    clues:
      - { file: pyrightconfig.json }
      - { file: pyproject.toml, pattern: '^\[tool\.pyright\]' }
    defaults: [""]
    statuses: [0, 1]
    problem: &pyrightProblem '^ +(?<file>[^\n:]+):(?<line>\d+):\d+ - error: (?:.|\n(?=[ \xa0]{4}))*?(?:\((?<code>report\w+)\))?$(?!\n[ \xa0]{4})'
    spare:
      version: 1.1.414
      install: { binary: pyright, routes: [{ from: npm, package: pyright }] }
      command: "{folder}/bin/pyright"
  - program: basedpyright
    role: types
    clues: [{ file: pyproject.toml, pattern: '^\[tool\.basedpyright\]' }]
    defaults: [""]
    statuses: [0, 1]
    problem: *pyrightProblem
  - program: flake8
    role: linter
    clues:
      - { file: .flake8 }
      - { file: "{setup.cfg,tox.ini}", pattern: '^\[flake8\]' }
    defaults: ["--extend-exclude=.venv,venv,.tox,.nox ."]
    statuses: [0, 1]
    problem: '^(?<file>[^\n:]+):(?<line>\d+):\d+: (?<code>[A-Z]+\d+) .*'
    spare:
      version: 7.5.0
      install: { binary: flake8, routes: [{ from: pypi, package: flake8 }] }
      command: PYTHONPATH={folder} python3 -m flake8
  - program: pylint
    role: linter
    clues:
      - { file: "{.pylintrc,pylintrc}" }
      - { file: pyproject.toml, pattern: '^\[tool\.pylint' }
    defaults: ["{packages}"]
    statuses: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30]
    # It files what it says of several modules under whichever it read last.
    problem: '^(?:[^\n:]+:1:0: (?=R0801|R0401)|(?<file>[^\n:]+):(?<line>\d+):\d+: )(?<code>[CRWEF]\d+): .*'
formatters:
  - program: isort
    clues:
      - { file: .isort.cfg }
      - { file: "{pyproject.toml,setup.cfg,tox.ini}", pattern: '^\[(tool[.:])?isort\]' }
      - { file: .pre-commit-config.yaml, pattern: '^[^#\n]*id: *isort\b' }
    writing: --quiet --filter-files
    styleOptions: '(--profile|--line-length|-[lw]|--settings-(path|file)|--sp)[ =]\S+|--(dt|order-by-type|dont-order-by-type|combine-as|ca|sl|fss)\b'
    spare:
      version: 9.0.2
      install: { binary: isort, routes: [{ from: pypi, package: isort }] }
      command: PYTHONPATH={folder} python3 -m isort
  - program: black
    clues:
      - { file: pyproject.toml, pattern: '^\[tool\.black\]' }
      - { file: .pre-commit-config.yaml, pattern: '^[^#\n]*id: *black\b' }
    writing: --quiet --workers=1
    styleOptions: '(--line-length|-l|--target-version|-t|--config)[ =]\S+|(--skip-[\w-]+|-[SC]|--preview)\b'
    spare:
      version: 26.12.0
      install: { binary: black, routes: [{ from: pypi, package: black }] }
      command: PYTHONPATH={folder} python3 -m black
probes:
  recorder: |
    def _fixhunt(number, seen={0}, posix=__import__("posix")):
        if number not in seen:
            seen.add(number)
            try:
                posix.close(posix.open({folder} + "/%d" % number, 65))
            except posix.error:
                seen.discard(number)
  expression: "(_fixhunt({number}) or (@{it}))"
  statement: _fixhunt({number})
  operands:
    not:
      any:
        - inside: { any: [{ kind: expression_statement }, { kind: global_statement }, { kind: nonlocal_statement }] }
        - inside: { stopBy: end, any: [{ kind: string }, { kind: type }, { kind: case_pattern }, { kind: delete_statement }, { kind: as_pattern_target }] }
        - { kind: generator_expression, inside: { kind: call } }
        - { inside: { kind: with_item }, any: [{ kind: tuple }, { kind: parenthesized_expression }] }
  anchors:
    not:
      any:
        - kind: future_import_statement
        - kind: expression_statement
          has: { any: [{ kind: string }, { kind: concatenated_string }], not: { has: { kind: interpolation } } }
  lazy:
    any:
      - kind: block
      - kind: elif_clause
      - kind: else_clause
      - kind: except_clause
      - kind: case_clause
      - kind: if_clause
      - { kind: for_in_clause, follows: { kind: for_in_clause, stopBy: end } }
      - inside: { kind: boolean_operator, field: right }
      - inside:
          field: body
          any: [{ kind: lambda }, { kind: list_comprehension }, { kind: set_comprehension }, { kind: dictionary_comprehension }, { kind: generator_expression }]
      - pattern: $_
        not: { kind: comment }
        any:
          - { inside: { kind: conditional_expression }, not: { follows: { regex: "^if$", stopBy: { not: { kind: comment } } } } }
          - { inside: { kind: assert_statement }, follows: { regex: "^,$", stopBy: end } }
          # The third operand of `a < b < c`.
          - { inside: { kind: comparison_operator }, not: { nthChild: 1 }, all: [{ not: { nthChild: 2 } }] }
  functions:
    any: [{ kind: function_definition }, { kind: lambda, has: { regex: "^:$" } }, { kind: decorated_definition, has: { kind: function_definition } }]
