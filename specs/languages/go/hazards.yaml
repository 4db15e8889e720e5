# General ways to stress a fix. docs/languages.md explains the fields and the @{placeholders}.
# Imports follow from what a program uses. No hazard ranges over a map, whose order is random.

# --- Evaluation

- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  weight: 4
  steps:
    - { at: value, become: "logged(@{it})" }
    - { at: value, all: same, text: '^\w+$', become: "logged(@{it})" }
    - { at: number, become: "tick()" }

- id: precedence
  about: An operator inside or around the code binds more or less tightly than the fix assumes.
  weight: 3
  steps:
    - { at: value, where: around, become: ["!(@{it})", "@{it} == false", "2 * @{it}", "(@{it})", "@{it}[1:]"] }
    - { at: atom, become: ["@{it} + @{node}", "@{it} - 1", "*(&@{it})"] }
    - { at: condition, become: ["@{it} || false", "false && @{it}", "!(@{it})"] }

- id: comparison
  about: The code compares with another operator, or with its operands swapped.
  steps:
    - { at: { kind: binary_expression }, text: &compared '^([^&|]+) ([=!<>]=|[<>]) ([^&|]+)$', become: ["@{1} @{comparison} @{3}", "@{3} @{2} @{1}"] }

# --- Values and types

- id: edge-value
  about: A value is at the edge of its range.
  weight: 3
  steps:
    - { at: number, where: anywhere, become: "@{edgeNumber}" }
    - { at: string, where: anywhere, text: '^[^%]*$', become: "@{edgeString}" }

- id: nil-value
  about: A slice, map, pointer or error is nil or empty.
  weight: 3
  steps:
    - { at: { kind: composite_literal }, where: anywhere, text: '^((?:\[\]|map\[)[^{]+)\{', become: ["@{1}(nil)", "@{1}{}"] }
    - { at: { kind: call_expression }, where: anywhere, text: '^make\(([^,]+)', become: ["@{1}(nil)", "make(@{1}, 1)"] }
    - { at: { kind: call_expression }, where: anywhere, text: '^errors\.New\(', become: "error(nil)" }
    - { at: { kind: unary_expression }, where: anywhere, text: '^&([\w.]+)\{', become: "(*@{1})(nil)" }

- id: named-type
  about: A value has a defined type, perhaps with methods, in place of a built-in one.
  weight: 3
  steps:
    - { at: string, where: anywhere, text: '^[^%]*$', become: ["Text(@{it})", "Label(@{it})", "Fault(@{it})"] }
    - { at: number, where: anywhere, become: "Count(@{it})" }
    - { at: { any: [{ kind: "true" }, { kind: "false" }] }, where: anywhere, become: "Flag(@{it})" }
    - { at: { kind: type_identifier }, where: anywhere, text: "^string$", all: same, become: Label }

- id: other-type
  about: A value has another numeric type, or is held in an interface.
  weight: 2
  steps:
    - { at: number, where: anywhere, become: "@{numberType}(@{it})" }
    - { at: { kind: type_identifier }, where: anywhere, text: "^int$", all: same, become: ["@{numberType}", any] }
    - { at: value, become: "any(@{it})" }

- id: observed-type
  about: The program shows the type and exact form of a value, such as whether it is nil.
  steps:
    - { at: value, where: around, become: "shown(@{it})" }
    - { at: action, become: "@{it}\nfmt.Printf(\"%#v\\n\", @{used})" }

# --- Names and scope

- id: shadowed-name
  about: The program has its own meaning for a name that the fix brings in.
  weight: 3
  steps:
    - { at: action, where: around, become: "@{introduced} := 0\n_ = @{introduced}\n@{it}" }

- id: used-later
  about: A variable that the fix removes or rebinds is used elsewhere.
  weight: 3
  steps:
    - { at: action, become: "@{it}\nfmt.Println(@{gone})" }
    - { at: action, where: around, become: "@{gone} := 7\n@{it}\nfmt.Println(@{gone})" }
    - { at: body, where: around, text: '^\{([^]*)\}$', become: ["{\nfmt.Println(@{used})@{1}}", "{\ndefer func() { fmt.Println(@{used}) }()@{1}}"] }

- id: changed-meanwhile
  about: The code changes a variable that the fix takes to be steady.
  weight: 3
  steps:
    - at: { kind: block, inside: { kind: for_statement } }
      where: anywhere
      text: '^\{([^]*)\}$'
      become:
        - "{@{1}@{used}++\n}"
        - "{@{1}@{used} = @{used}[:len(@{used})/2]\n}"
        - "{@{1}clear(@{used})\n}"

- id: alias
  about: Two slices share their elements.
  weight: 2
  steps:
    - { at: action, where: around, become: ["@{used} = @{other}[1:]\n@{it}", "alias := @{used}\n@{it}\nfmt.Println(alias)"] }

- id: import-alias
  about: A package is imported under another name.
  weight: 2
  steps:
    - { at: { kind: identifier }, text: ^bytes$, all: same, become: stdbytes }
    - { at: { kind: identifier }, text: ^errors$, all: same, become: stderrors }
    - { at: { kind: identifier }, text: ^fmt$, all: same, become: stdfmt }
    - { at: { kind: identifier }, text: ^sort$, all: same, become: stdsort }
    - { at: { kind: identifier }, text: ^strings$, all: same, become: stdstrings }
    - { at: { kind: identifier }, text: ^time$, all: same, become: stdtime }

# --- Control and layout

- id: jump
  about: A label, `break` or `continue` lies in or on the code that the fix rewrites.
  weight: 2
  steps:
    - { at: loop, where: around, text: '^([^]*)\}$', become: ["outer:\n@{1}continue outer\n}", "@{1}break\n}"] }
    - { at: body, where: around, text: '^\{([^]*)\}$', become: "{@{1}break\n}" }
    - { at: action, where: around, become: "goto outer\nouter:\n@{it}" }

- id: statement-header
  about: The code is in the header of a statement, where braces and declarations read differently.
  steps:
    - { at: action, where: around, text: '^[^\n]+$', become: ["if @{it}; true {\n}", "defer @{it}"] }
    - { at: { kind: if_statement }, where: around, text: '^if ([^;\n]+\{\n[^]*)$', become: ["if fmt.Println(\"first\"); @{1}", "if false {\n} else if @{1}"] }

- id: comment
  about: A comment lies inside the code that the fix rewrites.
  steps:
    - { at: token, where: around, text: '^(?:[({,]|&&|\|\|)$', become: "@{it} // note\n" }
    - { at: value, where: around, become: "/* note */ @{it}" }

- id: spread-arguments
  about: A call's arguments come from a slice, or end in a comma.
  steps:
    - { at: { kind: argument_list }, where: around, text: '^\((.+)\)$', become: ["(\n@{1},\n)", "([]any{@{1}}...)"] }
