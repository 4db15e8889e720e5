extensions: [go]
fences: { go: go, golang: go }

runtime:
  name: Go
  commands: [go, /usr/local/go/bin/go]
  # From the root folder, where no go.mod can ask for another toolchain.
  probe: [env, -C, /, GOVERSION, GOROOT, GOROOT]
  executable: bin/go
  versions: ">=1.22"
  image: docker.io/library/golang:1.26-bookworm
  optional: "Go is at https://go.dev/dl, or in your distribution as golang."

compile: ["{bin}", build, -o, main, "{file}"]
products: [main]
run: [./main]
env: { TZ: UTC, GOMAXPROCS: "2" }
uncaught: "^(panic: runtime error|panic|fatal error): "
warm:
  variable: GOCACHE
  argv: ["{bin}", build, bufio, bytes, cmp, context, errors, fmt, io, iter, maps, math, os, path/filepath, reflect, regexp, slices, sort, strconv, strings, sync, time, unicode, testing, testing/internal/testdeps]
  files: {}
  stamp: trim.txt
  # Without a folder for its settings, Go starts no process for telemetry.
  env: { CGO_ENABLED: "0", GOTOOLCHAIN: local, GOPROXY: "off", GOFLAGS: -buildvcs=false, XDG_CONFIG_HOME: none }
# Links the packages that compile into one executable.
harness:
  file: harness.go
  argv:
    - sh
    - -c
    - |
      "$0" list -e -export -gcflags="$1" -f '{{if .Export}}import _ "{{.ImportPath}}"{{else}}{{.Error}}{{end}}' ./p... >packages.txt &&
      printf 'package main\nimport _ "zz/harness"\n%s\nfunc main() {}\n' "$(grep -x 'import _ "zz/p[0-9]*"' packages.txt)" >main.go &&
      exec "$0" build -gcflags="zz/p...=$1" -ldflags="-s -w" -o batch .
    - "{bin}"
    - -dwarf=false
  programs: 40
reduction: { steps: 4, candidates: 24 }

unstable: '0x[0-9a-f]{9,}|m=\+\d'
preamble: '^(?:.*\n)*?package \w+ *(?://.*)?\n(?:(?:\s*(?://.*\n|/\*(?:[^*]|\*(?!/))*\*/))*\s*import ?(?:\([^]*?\n\)|[^(\n]).*\n)*'
keywords: >-
  break case chan const continue default defer else fallthrough for func go goto if import interface map package range
  return select struct switch type var
literal: >-
  `[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|\b\d[\w.]*

roles:
  # Declarations count too, so that every edit lies in some statement.
  statement:
    any:
      - &action
        inside: { any: [{ kind: statement_list }, { kind: block }] }
        regex: '^[^\s{};/]'
        not: { kind: statement_list }
      - inside: { kind: source_file }
        regex: '^(?:func|var|const|type)\b'
      - any: [{ kind: expression_case }, { kind: type_case }, { kind: default_case }, { kind: communication_case }, { kind: field_declaration }]
  action: *action
  block: { kind: block, not: { inside: { any: [{ kind: function_declaration }, { kind: method_declaration }] } } }
  body: { kind: block }
  loop: { kind: for_statement }
  optional: { kind: comment }
  item:
    not: { any: [{ regex: '^[,(){}]$' }, { kind: comment }, { regex: '^"[^"]*%' }] }
    inside: { any: [{ kind: argument_list }, { kind: literal_value }, { kind: parameter_list }] }
  defined: &defined
    any:
      - { kind: identifier, inside: { kind: function_declaration, field: name }, not: { regex: "^(?:main|init)$" } }
      - { kind: type_identifier, inside: { kind: type_spec, field: name } }
  binding: &binding
    not: { regex: "^_$" }
    any:
      - *defined
      - kind: identifier
        any:
          - inside: { any: [{ kind: var_spec }, { kind: const_spec }, { kind: parameter_declaration }, { kind: variadic_parameter_declaration }] }
          - inside: { kind: expression_list, precedes: { regex: "^:=$" } }
  variable: { any: [{ kind: identifier }, { kind: type_identifier }] }
  string: &string
    any: [{ kind: interpreted_string_literal }, { kind: raw_string_literal }]
    not: { inside: { any: [{ kind: import_spec }, { kind: field_declaration }] } }
  number: &number { any: [{ kind: int_literal }, { kind: float_literal }] }
  literal: &literal
    any:
      - *number
      - { all: [*string], not: { regex: "%" } }
      - kind: rune_literal
      - kind: "true"
      - kind: "false"
  name: &name
    kind: identifier
    not:
      any:
        - *binding
        - regex: "^(?:_|main|init|bufio|bytes|cmp|context|errors|fmt|io|maps|math|os|filepath|reflect|regexp|slices|sort|strconv|strings|sync|atomic|time|unicode|utf8|unsafe)$"
        - inside: { kind: call_expression, field: function }
  expression: &expression
    any:
      - *literal
      - *name
      - kind: call_expression
      - { kind: selector_expression, not: { inside: { kind: call_expression, field: function } } }
      - kind: index_expression
      - kind: slice_expression
      - kind: binary_expression
      - kind: unary_expression
      - kind: composite_literal
      - kind: type_conversion_expression
      - kind: type_assertion_expression
      - kind: parenthesized_expression
  operand: &operand
    all: [*expression]
    not: { inside: { any: [{ kind: expression_statement }, { kind: defer_statement }, { kind: go_statement }] } }
  # An operand that is only read.
  value: &value
    all: [*operand]
    not:
      any:
        - inside: { kind: expression_list, precedes: { regex: '^[-+*/%&|^<>:]*=$' } }
        - inside: { any: [{ kind: inc_statement }, { kind: dec_statement }, { kind: unary_expression, regex: "^&" }] }
  atom: { all: [*value], any: [*literal, *name] }
  condition:
    all: [*expression]
    inside: { any: [{ kind: if_statement }, { kind: for_statement }, { kind: for_clause }] }
  definition:
    kind: short_var_declaration
    inside: { any: [{ kind: statement_list }, { kind: block }] }
    all:
      - has: { field: left, regex: '^\w+$', has: { pattern: $NAME } }
      - has: { field: right, has: { pattern: $VALUE } }
