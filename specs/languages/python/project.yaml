sources: { py: py, pyi: pyi }
manifest: "{pyproject.toml,setup.py,setup.cfg}"
tests:
  - "**/{test,tests,testing_data,testdata}/**"
  - "**/{test_*,*_test,*_tests,test,tests,conftest,noxfile}.py"
inlineTests: '^[ \t]*>>> .*(\n(?![ \t]*($|"""|'''''')).*)*'
environments: [.venv, venv, .tox, .nox]
caches: [__pycache__, .pytest_cache, .ruff_cache, .mypy_cache, .hypothesis]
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
  any:
    - kind: comment
    - kind: line_continuation
    - kind: parenthesized_expression
    - { regex: '^[();]$' }
    - { regex: "^,$", not: { inside: { kind: subscript } } }
    - { any: [{ kind: string_start }, { kind: string_end }], regex: "^[uU]?[\"']+$" }
probes:
  recorder: |
    def _fixhunt(number, seen={0}, posix=__import__("posix")):
        if number not in seen:
            seen.add(number)
            posix.close(posix.open({folder} + "/%d" % number, 65))
  expression: "(_fixhunt({number}) or (@{it}))"
  statement: _fixhunt({number})
  operands:
    not:
      any:
        - inside: { kind: expression_statement }
        - inside: { stopBy: end, any: [{ kind: string }, { kind: case_pattern }, { kind: delete_statement }, { kind: as_pattern_target }] }
        - { kind: generator_expression, inside: { kind: call } }
        - { inside: { kind: with_item }, any: [{ kind: tuple }, { kind: parenthesized_expression }] }
  anchors:
    not:
      any:
        - kind: future_import_statement
        - { kind: expression_statement, regex: "^\\w*[\"']" }
