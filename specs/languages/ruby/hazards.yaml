# General ways to stress a fix. docs/languages.md explains the fields and the @{placeholders}.

# --- What is evaluated, how often and in which order

- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  weight: 3
  steps:
    - { at: operand, become: "logged(@{it})" }
    - { at: atom, all: every, become: "logged(@{it})" }
    - { at: operand, become: "queue.shift", statement: "queue = [@{node}, @{sample}, @{node}]\n@{it}\np queue.size" }

- id: assignment-expression
  about: An operand assigns to a variable.
  steps:
    - { at: operand, become: "(found = @{it})", statement: ["@{it}", "@{it}\np found"] }
    - { at: condition, become: "(found = @{it})", program: "@{it}\np found" }
    - { at: operand, become: "(@{used} = @{it})" }

- id: control-flow
  about: The code runs only on some paths, or more than once.
  weight: 3
  steps:
    - at: statement
      become:
        - "@{it} if false"
        - "@{it} unless false"
        - "if false\n  p :if\nelse\n  @{it}\nend"
        - "2.times do\n  @{it}\nend"
        - "begin\n  @{it}\nensure\n  p :ensure\nend"
        - "begin\n  @{it}\nend while false"
        - "p :before\n@{it}"
        - "@{it}\np :after"
        - "@{it}\nnext"
        - "@{it}\nbreak"
        - "return @{it}"
    - { at: condition, become: ["true", "false", "nil", "!@{it}", "@{it} && false", "@{it} || true"] }
    - at: { any: [{ kind: if }, { kind: unless }, { kind: case }, { kind: begin }, { kind: method }, { kind: do_block }] }
      where: around
      text: '^(.*\n *)end$'
      become: ["@{1}else\n  p :else\nend", "@{1}elsif true\n  p :elsif\nend", "@{1}rescue StandardError\n  p :rescued\nend", "@{1}ensure\n  p :ensure\nend"]

- id: exception-masked
  about: The original raises an error that the program rescues.
  prints: failed
  rare: true
  steps:
    - { at: operand, become: ["(1 / 0)", "nil"], program: "begin\n  @{it}\nrescue StandardError\n  puts 'failed'\nend" }

- id: aliasing
  about: Two names share one object, or an object is changed in place.
  weight: 2
  steps:
    - { at: statement, where: around, become: ["twin = @{used}\n@{it}\np twin", "@{it}\n@{used} @{change}\np @{used}"] }
    - { at: operand, where: around, become: "(@{it} << @{literal})" }
    - { at: literal, where: anywhere, text: '^["''\[{]', become: "@{it}.freeze" }
    - { at: program, program: "# frozen_string_literal: true\n\n@{it}" }

- id: result-used
  about: The program uses the exact value of the flagged code.
  weight: 3
  steps:
    - { at: statement, where: around, text: '^(?!(?:class|module|def|attr_\w+|alias\w*|include|private|protected)\b)', become: ["result = @{it}\np result", "p(begin\n  @{it}\nend)"] }
    - { at: operand, where: around, become: ["p(@{it})", "p(@{it}.class)"] }
    - { at: program, program: ["@{it}\np @{used}", "@{it}\np @{defined}(@{sample})"] }

# --- Names and scopes

- id: removed-name
  about: The program later uses a name that the fix removes or no longer binds.
  weight: 2
  steps:
    - { at: statement, where: around, become: ["@{it}\np @{gone}", "@{gone} = :earlier\n@{it}\np @{gone}"] }
    - { at: statement, become: "@{it}\np binding.local_variable_get(:@{gone})", rare: true }

- id: shadowed-name
  about: The program has its own meaning for a name that the fix introduces or relies on.
  weight: 2
  steps:
    - { at: statement, where: around, become: "@{introduced} = :mine\n@{it}\np @{introduced}" }
    - { at: variable, all: same, become: ["@{introduced}", "@{commonName}", "@{used}"] }
    - at: program
      program: ["def @{introduced}(*)\n  :mine\nend\n@{it}", "def @{removed}(*)\n  :mine\nend\n@{it}"]
      rare: true

- id: implicit-state
  about: The program reads state that Ruby sets on the side, such as the last match or error.
  steps:
    - { at: statement, where: around, become: ["@{it}\np $~", "'z' =~ /(z)/\n@{it}\np $1", "@{it}\np $!"] }

- id: scope
  about: The code sits in a method, class or block, where names and jumps resolve differently.
  weight: 2
  steps:
    - at: program
      program:
        - "def main\n  @{it}\nend\np main"
        - "class Scope\n  @{it}\nend"
        - "module Scope\n  @{it}\nend"
        - "p(lambda do\n  @{it}\nend.call)"
    - { at: statement, where: around, become: "[1].each do |@{used}|\n  @{it}\nend" }
    - { at: { kind: identifier }, all: same, become: ["@@{it}", "$@{it}", "LIMIT", "_@{it}"] }

# --- Values and types

- id: nil-or-false
  about: An operand is nil or false, which Ruby tells apart in some places and not in others.
  weight: 4
  steps:
    - { at: literal, where: anywhere, become: ["nil", "false"] }
    - { at: operand, become: ["nil", "false"] }
    - { at: token, text: '^\.$', become: "&." }
    - { at: receiver, become: "nil&" }

- id: edge-value
  about: An operand has a value at the edge, such as zero, a negative number or an empty string.
  weight: 4
  steps:
    - { at: number, where: anywhere, become: ["@{integer}", "@{float}"] }
    - { at: string, where: anywhere, become: "@{text}" }
    - { at: literal, where: anywhere, text: '^[\[{%]', become: "@{collection}" }
    - { at: { kind: simple_symbol }, all: same, become: "@{oddSymbol}" }

- id: operand-type
  about: An operand has another type than the fix assumes.
  weight: 3
  steps:
    - { at: number, where: anywhere, become: ["@{it}.0", "@{it}r", "'@{it}'"] }
    - { at: string, where: anywhere, become: [":@{it}", "[@{it}]"] }
    - { at: literal, where: anywhere, text: '^[\[{%]', become: ["@{it}.each", "@{it}.to_a", "Set.new(@{it})", "Hash.new(7).merge(@{it})"] }
    - { at: literal, where: anywhere, become: "@{sample}", rare: true }
    - { at: literal, where: anywhere, become: Agreeable.new, rare: true }

- id: neighbouring-form
  about: The code uses a sibling of the usual operator, keyword or method.
  weight: 2
  steps:
    - { at: { regex: '^([=!<>]=|[<>])$', inside: { kind: binary } }, become: "@{comparison}" }
    - { at: { regex: '^[-+*/%]$', inside: { kind: binary } }, become: "@{arithmetic}" }
    - { at: { regex: '^(&&|\|\||and|or)$', inside: { kind: binary } }, become: ["&&", "||", and, or] }
    - { at: token, text: "^(if|unless)$", become: [if, unless] }
    - { at: { regex: '^\.\.\.?$' }, become: ["..", "..."] }
    - { at: { kind: identifier }, become: "@{documented}" }
    - { at: statement, become: ["@{it}\n@{node}", ""] }

- id: argument-form
  about: Arguments are unpacked, or are more or fewer than usual.
  weight: 3
  steps:
    - { at: item, become: ["*[@{it}]", "*@{it}", "**@{it}", "@{it}, @{sample}", "@{it}, @{node}", "@{it}, key: 1", "@{it}, &:to_s", "@{it},"] }
    - { at: { kind: argument_list }, text: '^\((.+)\)$', become: ["()", "", " @{1}", " (@{1})"] }
    - { at: { kind: identifier, inside: { kind: call, field: method } }, become: ["@{it}()", "@{it}(@{sample})"] }

- id: block-form
  about: A block binds to another call, or takes its parameters in another way.
  weight: 3
  steps:
    - { at: closure, text: '^\{(.*)\}$', become: "do@{1}end" }
    - { at: closure, text: '^do(.*)end$', become: "{@{1}}" }
    - { at: closure, text: '^(\{|do) \|(\w+)\|(.*)$', become: ["@{1} |@{2},|@{3}", "@{1} |*@{2}|@{3}", "@{1} |(@{2}, _)|@{3}", "@{1} |@{2}, extra|@{3}", "@{1} |@{2} = 1|@{3}", "@{1} |@{2}; own|@{3}", "@{1} @{2} = _1;@{3}"] }
    - { at: { kind: call }, where: around, become: ["@{it} { |item| p item }", "same @{it}"] }
    - { at: { kind: method_parameters }, text: '^\((.*)\)$', become: ["(@{1}, *rest)", "(@{1}, key: 1)", "(@{1}, &block)", "(@{1} = 1)", " @{1}"] }

# --- How strings and numbers are written

- id: string-content
  about: A string or pattern holds an escape sequence, a delimiter or a special character.
  weight: 3
  steps:
    - { at: { any: [{ kind: string_content }, { kind: heredoc_content }] }, become: ["@{it}@{escape}", "@{escape}@{it}", "@{it}@{markup}", "@{markup}@{it}"] }
    - { at: { kind: regex }, become: ["@{it}i", "@{it}x", "@{it}m"] }

- id: string-spelling
  about: A string has other delimiters, is a here document, or is written in several parts.
  weight: 2
  steps:
    - { at: string, text: &quoted '^["''](.*)["'']$', become: ['"@{1}"', "'@{1}'", "%q(@{1})", "%(@{1})", "?a", "@{it} 'b'", "@{it} \\\n  'b'", '"#{@{it}}"'] }
    - { at: operand, where: around, become: '"#{@{it}}"' }

- id: here-document
  about: An operand is a here document, whose body lies outside its expression.
  weight: 2
  steps:
    - { at: statement, text: &withString '^([^\n]*?)(["''])([^"''\n]*)\2([^\n]*)(.*)$', become: "@{1}<<~TEXT@{4}\n  @{3}\nTEXT@{5}" }
    - { at: statement, text: *withString, become: "@{1}<<-TEXT@{4}\n  @{3}  \n\n\n\tb\nTEXT@{5}" }

- id: number-spelling
  about: A number has a sign, another base, underscores or a suffix.
  steps:
    - { at: number, become: ["-@{it}", "+@{it}", "0x@{it}", "0@{it}", "@{it}_0", "@{it}e0", "@{it}r", "@{it}i"] }

# --- Grammar and layout

- id: precedence
  about: An operand binds loosely, or the surroundings bind tightly.
  weight: 4
  steps:
    - { at: operand, become: ["@{loose}", "(@{loose})"] }
    - { at: operand, where: around, become: "@{tight}" }
    - { at: statement, where: around, text: '^(?!(?:class|module|def)\b).*end$', become: ["@{it}.then { |value| p value }", "p(@{it})"] }

- id: parenthesised
  about: An operand is in parentheses of its own.
  steps:
    - { at: expression, become: ["(@{it})", "(nil; @{it})", "begin @{it} end"] }

- id: token-fusion
  about: No space separates the flagged code from its neighbour.
  weight: 2
  steps:
    - { at: expression, tight: true, become: ["(@{it})", "@{it}"] }
    - { at: token, text: "^ +$", become: "" }

- id: line-break
  about: An expression spans several lines.
  weight: 2
  steps:
    - { at: expression, become: "(\n  @{it}\n)" }
    - { at: token, text: '^[,.(\[{=?:|&+]$', become: ["@{it}\n  ", "\n  @{it}"] }
    - { at: token, text: "^ +$", become: " \\\n  ", rare: true }

- id: comment
  about: A comment sits inside or beside the flagged code.
  steps:
    - { at: token, text: '^[,.(\[{|]$', become: "@{it} # note\n" }
    - { at: token, text: '^\n$', become: [" # note\n", "\n# note\n"] }
    - { at: statement, become: "@{it} # note" }

- id: one-line
  about: Several statements share a line.
  steps:
    - { at: statement, become: ["@{it};", "@{it}; p :next", "p :first; @{it}", "if true then @{it} end"] }
    - { at: token, text: '^\n$', become: ["; ", " then "] }

- id: odd-white-space
  about: The file has tabs, unusual line ends, a byte-order mark or a data section.
  rare: true
  weight: 0.5
  steps:
    - { at: token, text: "^ +$", become: ["\t", "@{it} "] }
    - { at: token, text: '^\n$', all: same, become: "\r\n" }
    - { at: program, program: ["\uFEFF@{it}", "@{it}\n__END__\nnote"] }

- id: wide-character
  about: A character of several bytes comes before the flagged code.
  weight: 0.5
  steps:
    - { at: variable, all: same, become: "é@{it}" }
