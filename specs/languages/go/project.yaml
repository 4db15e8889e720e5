sources: { go: go }
manifest: "go.mod"
tests:
  - "**/*_test.go"
data: ["**/{testdata,vendor}/**"]
environments: []
caches: []
path: []
# fixhunt must be able to delete what --setup downloads.
env: { GOFLAGS: -buildvcs=false -modcacherw, GOTOOLCHAIN: local }
packageCache: { variable: GOMODCACHE, probe: [env, -C, /, GOMODCACHE] }
# The project's own packages stay out, so that the first run takes as long as one with a fix, and sets a fair time limit.
buildDependencies:
  - sh
  - -c
  # Listing tests always writes an entry, and would later fail on a read-only one.
  - GOCACHE=/tmp/listing go list -e -deps -test -f "$0" ./... | xargs -r go list -e -export
  - "{{if and .DepOnly (not .ForTest) (not (and .Module .Module.Main))}}{{.ImportPath}}{{end}}"
plant: func init() { panic("{message}") }
trivia: { any: [{ kind: comment }, { kind: parenthesized_expression }, { regex: '^[(),;\n]$' }] }
imports: { kind: import_declaration }
directives:
  program: '^//\s*(go:|\+build\b|export\s|line\s)|#cgo\b|#include\b'
  linter: '^//\s*(nolint|lint:|revive:)'
  other: '^//\s*(\+\w+:|#nosec|(unordered )?output:)'
formatters:
  - { program: gofmt, clues: [{ file: go.mod }], writing: -w }
probes:
  # The files of a package share their names, so each has its own recorder. Only a probe's first call is slow.
  recorder: |
    import _fixhuntSystem "syscall"
    import _fixhuntAtomic "sync/atomic"
    var _fixhuntSeen{unit} [{last} + 1]_fixhuntAtomic.Value
    func _fixhunt{unit}(number int, path string) bool {
    	if _fixhuntSeen{unit}[number].Load() == nil {
    		_fixhuntSystem.Mknod(path, 0100644, 0)
    		_fixhuntSeen{unit}[number].Store(true)
    	}
    	return true
    }
  statement: _fixhunt{unit}({number}, {folder}+"/{number}");
  declaration: |
    var _ = _fixhunt{unit}({number}, {folder}+"/{number}")
  # Only a condition can be wrapped without knowing its type. A comparison fits every type of truth value.
  expression: (_fixhunt{unit}({number}, {folder}+"/{number}") == true && (@{it}))
  operands:
    not: { inside: { stopBy: end, kind: const_declaration } }
    any:
      - inside: { kind: binary_expression, field: right, has: { field: operator, regex: '^(?:&&|\|\|)$' } }
      - inside: { kind: if_statement, field: condition }
  anchors: { inside: { any: [{ kind: statement_list }, { kind: block }] } }
  braces: { kind: block }
  lazy:
    any:
      - kind: expression_case
      - kind: type_case
      - kind: default_case
      - kind: communication_case
      - inside: { kind: if_statement, field: alternative }
      - inside: { kind: for_clause, field: update }
      - inside: { kind: binary_expression, field: right, has: { field: operator, regex: '^(?:&&|\|\|)$' } }
        not: { inside: { stopBy: end, kind: const_declaration } }
  functions: { any: [{ kind: function_declaration }, { kind: method_declaration }, { kind: func_literal }] }
  # A function that has a result must end in a statement that leaves it.
  results:
    not: { precedes: { stopBy: end, pattern: $_, not: { kind: comment } } }
    regex: '^(?:return[ \t]+[^\s/]|panic\()'
