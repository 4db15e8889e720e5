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
  # An import is known only in its own file, so the files of a package do not clash.
  recorder: |
    import _fixhunt "syscall"
    var _ = _fixhunt.Mknod
  statement: _fixhunt.Mknod({folder}+"/{number}", 0o100644, 0)
  declaration: var _ = _fixhunt.Mknod({folder}+"/{number}", 0o100644, 0)
  # Only a condition can be wrapped without knowing its type.
  expression: (_fixhunt.Mknod({folder}+"/{number}", 0o100644, 0) != _fixhunt.E2BIG && (@{it}))
  operands:
    not: { inside: { stopBy: end, kind: const_declaration } }
    any:
      - inside: { kind: binary_expression, field: right, has: { field: operator, regex: '^(?:&&|\|\|)$' } }
      - inside: { kind: if_statement, field: condition }
  anchors: { inside: { any: [{ kind: statement_list }, { kind: block }] } }
