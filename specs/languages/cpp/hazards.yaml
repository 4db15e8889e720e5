# General ways to stress a fix. docs/languages.md explains the fields and the @{placeholders}.

# --- The preprocessor and layout

- id: macro
  about: Part of the code comes from a macro, or is a macro's argument.
  weight: 4
  steps:
    - { at: operand, text: '^[^\n]+$', become: VALUE, statement: "#define VALUE @{node}\n@{it}" }
    - { at: value, text: '^[^\n]+$', become: VALUE, statement: "#define VALUE (@{node})\n@{it}" }
    - { at: operand, become: "SAME(@{it})" }
    - { at: operand, where: around, become: "TWICE(@{it})" }
    - { at: type, become: TYPE, statement: "#define TYPE @{node}\n@{it}" }
    - { at: action, text: '^([^\n]+);$', become: "#define STEP @{1}\nSTEP;" }
    - { at: token, where: around, text: '^(?:[a-z_]{2,}|[;{}])$', become: WORD, statement: "#define WORD @{node}\n@{it}" }
    - { at: operand, where: around, become: "SPELLED(@{it})", rare: true }

- id: preprocessor-line
  about: A preprocessor line lies inside or beside the code that the fix rewrites.
  weight: 3
  steps:
    - at: statement
      text: "[;}]$"
      become:
        - "#ifndef DISABLED\n@{it}\n#endif"
        - "#ifdef ENABLED\n#endif\n@{it}"
        - "@{it}\n#ifdef ENABLED\n#endif"
    - { at: { any: [{ kind: expression_statement }, { kind: declaration }], inside: { kind: compound_statement }, precedes: { regex: "[;}]$" } }, where: anywhere, become: "#ifndef DISABLED\n@{it}\n#endif" }
    - { at: value, become: "\n#ifndef DISABLED\n@{it}\n#else\n@{node}\n#endif\n" }
    - { at: { any: [{ kind: else_clause }, { kind: field_initializer_list }] }, where: around, become: "\n#ifndef DISABLED\n@{it}\n#endif\n" }

- id: comment
  about: A comment lies inside the code that the fix rewrites.
  weight: 2
  steps:
    - { at: token, where: around, text: '^(?:[(){},;]|\w+)$', become: ["@{it} // note\n", "/* a, (b); */ @{it}"] }
    - { at: operand, become: "@{it} // note\n" }
    - { at: statement, text: "[;}]$", become: "@{it} // note" }

- id: tight-spacing
  about: No space separates the code from its neighbour, so the fix can join two tokens.
  steps:
    - { at: { kind: return_statement }, text: '^return (.+);$', become: "return(@{1});" }
    - { at: operand, text: '^[-(!*&"]', tight: true, become: "@{it}" }
    - { at: operand, where: around, tight: true, become: "(@{it})" }
    - { at: token, text: '^[*&{}]$', tight: true, become: "@{it}" }

- id: spelling
  about: The code uses a less common spelling of the same thing.
  steps:
    - { at: { kind: unary_expression }, text: "^!(.+)$", become: "not @{1}" }
    - { at: { kind: binary_expression }, text: "^(.+) && (.+)$", become: "@{1} and @{2}" }
    - { at: { kind: binary_expression }, text: '^(.+) ([=!]=) (.+)$', become: "@{3} @{2} @{1}" }
    - { at: { kind: call_expression }, text: '^([\w:]+)(\(.*)$', become: "(@{1})@{2}" }
    - { at: { kind: call_expression }, text: '^std::(\w+)(\(.*)$', become: "@{1}@{2}", statement: "using std::@{1};\n@{it}" }
    - { at: { kind: subscript_expression }, text: '^(\w+)\[(.+)\]$', become: "@{1}.operator[](@{2})" }
    - { at: { kind: init_declarator }, text: '^([^=]+) = ([^{].*)$', become: ["@{1}(@{2})", "@{1}{@{2}}", "@{1} = {@{2}}"] }
    - { at: { any: [{ kind: declaration }, { kind: field_declaration }, { kind: function_definition }, { kind: parameter_declaration }] }, where: around, become: "[[maybe_unused]] @{it}" }

# --- Expressions

- id: precedence
  about: An operator inside or around the code binds more or less tightly than the fix assumes.
  weight: 5
  steps:
    - { at: value, where: around, become: ["2 * @{it}", "@{it} + 1", "-@{it}", "!@{it}", "@{it} == 0", "3 - (@{it})", "!(@{it})", "@{it} ? 2 : 3"] }
    - { at: value, become: ["true ? @{it} : @{node}", "(false ? @{it} : @{node})", "(@{it})"] }
    - { at: receiver, become: "(true ? @{it} : @{node})" }
    - { at: atom, text: '^[^"]', become: ["@{it} + 1", "@{it} & 2", "@{it} || false", "!@{it}", "-@{it}"] }
    - { at: condition, become: ["@{it} || false", "false && (@{it})", "true != (@{it})"] }
    - { at: { kind: pointer_expression }, where: around, text: "^&", become: "&(@{it})[0]" }

- id: comma-operator
  about: An operand is a comma expression, which needs its parentheses.
  rare: true
  steps:
    - { at: operand, become: '(std::puts("first"), @{it})' }

- id: pointer-access
  about: An object is reached through a pointer.
  weight: 2
  steps:
    - { at: name, become: "(*pointer)", statement: "auto *pointer = &@{node};\n@{it}" }
    - { at: &access { kind: field_expression }, text: &dotted '^(\w+)\.(\w+)$', become: "(&@{1})->@{2}" }
    - { at: *access, text: *dotted, become: "pointer->@{2}", statement: "auto *pointer = &@{1};\n@{it}" }
    - { at: *access, text: '^(\w+)->(\w+)$', become: "(*@{1}).@{2}" }

- id: overloaded-access
  about: An object is reached through a smart pointer or an iterator, whose `*` and `->` are functions.
  weight: 3
  steps:
    - { at: receiver, become: "(*owner)", statement: "auto owner = std::make_unique<decltype(@{node})>(std::move(@{node}));\n@{it}" }
    - at: *access
      text: *dotted
      become: ["handle->@{2}", "(*handle).@{2}"]
      statement:
        - "auto handle = std::make_shared<decltype(@{1})>(std::move(@{1}));\n@{it}"
        - "std::vector<decltype(@{1})> all;\nall.push_back(std::move(@{1}));\nauto handle = all.begin();\n@{it}"

- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  weight: 3
  steps:
    - { at: operand, become: "logged(@{it})" }
    - { at: name, all: every, become: "logged(@{it})" }
    - { at: number, become: "tick()" }
    - { at: atom, text: "^[a-z]", become: "@{it}++" }

- id: evaluation-order
  about: One step depends on an earlier one, so moving code shows.
  weight: 3
  steps:
    - { at: value, become: "@{it} + ticks", statement: "tick();\n@{it}" }
    - { at: value, become: "logged(@{it})", statement: "std::puts(\"first\");\n@{it}" }
    - { at: action, become: ["++@{used};\n@{it}", "@{it}\n++@{used};", "if (tick()) return;\n@{it}"] }
    - { at: { kind: number_literal, inside: { any: [{ kind: assignment_expression }, { kind: argument_list }, { kind: initializer_list }] } }, all: every, become: "tick()" }
    - { at: { kind: field_declaration_list }, where: anywhere, text: '^(.*?\n)( +[^\n(]+;\n)( +[^\n(]+;\n)(.*)$', become: "@{1}@{3}@{2}@{4}" }
    - { at: body, where: around, text: '^(\{\n)([^\n]+;\n)([^\n]+;\n)(.*)$', become: "@{1}@{3}@{2}@{4}" }

- id: conversion
  about: A value has another type than usual, so an implicit conversion narrows it or changes its sign.
  weight: 3
  steps:
    - { at: type, text: "^(?:int|double|float|long|bool)$", become: "@{numberType}" }
    - { at: type, where: anywhere, text: "^(?:int|double|float|long)$", become: [unsigned, double, char] }
    - { at: value, become: ["@{it} + 0.5", "@{it} + 0u", "@{it} + 256L", "Wrapped{@{it}}"] }
    - { at: condition, become: "Flag{bool(@{it})}" }

- id: edge-value
  about: A value is at the edge of what the fix expects.
  weight: 2
  steps:
    - { at: number, become: "@{edgeNumber}" }
    - { at: number, where: anywhere, become: ["0", "-1"] }
    - { at: number, where: anywhere, text: '\.', become: NAN }
    - { at: { kind: binary_expression }, text: '^(.+?) (?:[=!<>]=|[<>]) (.+)$', become: "@{1} @{comparison} @{2}" }
    - { at: { any: [{ kind: "true" }, { kind: "false" }] }, become: ["true", "false"] }
    - { at: { kind: initializer_list }, where: anywhere, text: '^\{([^,{}]+),.*\}$', become: ["{}", "{@{1}, @{1}}"] }

- id: string-content
  about: A string holds a NUL, an escape or a character with a special meaning.
  weight: 2
  steps:
    - { at: { kind: string_literal }, text: '^"(.*)"$', become: ['"@{escape}@{1}"', '"@{1}" "b"', 'R"(@{1})"'] }
    - { at: string, become: ['"@{escape}"', '""', '"a\0b"'] }
    - { at: string, where: anywhere, become: ['""', 'std::string("a\0b", 3)'] }
    - { at: { kind: char_literal }, become: ["'\\0'", "'\\''", "'\"'", "'\\xff'"] }

- id: observed-type
  about: The program depends on the exact type of an expression, as overloads and templates do.
  rare: true
  steps:
    - { at: value, where: around, become: "shown(@{it})" }
    - { at: definition, become: "@{it}\nshown(@{NAME});" }

# --- Objects

- id: overload-resolution
  about: Another overload, such as a constructor from an initializer_list, fits the fixed code better.
  weight: 3
  steps:
    - at: &class { any: [{ kind: struct_specifier }, { kind: class_specifier }], has: { kind: field_declaration_list } }
      where: anywhere
      text: &classParts '^((?:struct|class) (\w+).*)\}$'
      become:
        - "@{1}public:\n  @{2}(std::initializer_list<int>) { std::puts(\"other overload\"); }\n}"
        - "@{1}public:\n  template <class T> @{2}(std::initializer_list<T>) { std::puts(\"other overload\"); }\n}"
        - "@{1}public:\n  template <class T> @{2}(T &&) { std::puts(\"other overload\"); }\n}"
    - at: { kind: function_definition, not: { inside: { kind: template_declaration } } }
      where: anywhere
      text: '^((?:static )?[\w:<>]+) (?!main)(\w+)\([^,)]+\)'
      become:
        - "@{it}\ntemplate <class T> @{1} @{2}(T &&) { std::puts(\"other overload\"); return @{1}(); }"
        - "@{it}\n@{1} @{2}(bool) { std::puts(\"other overload\"); return @{1}(); }"
    - { at: { kind: argument_list }, where: around, text: '^\([^"]+\)$', become: ["(2, 3)", "({2, 3})", "({})", "(0)"] }

- id: restricted-member
  about: A member is explicit, private, deleted or overloaded.
  weight: 2
  steps:
    - { at: member, where: anywhere, text: '^(?:[A-Z]\w*\(|operator )', become: "explicit @{it}" }
    - { at: member, where: anywhere, text: '^[A-Z]\w*\(', become: "private:\nfriend int main();\n@{it}\npublic:" }
    - at: *class
      where: anywhere
      text: *classParts
      become:
        - "@{1}  @{2}(const @{2} &) = delete;\n}"
        - "@{1}public:\n  @{2}(@{2} &&) = default;\n}"
        - "@{1}  void operator&() const = delete;\n}"
        - "@{1}public:\n  static void *operator new(decltype(sizeof 0) size) { std::puts(\"own new\"); return ::operator new(size); }\n}"
    - { at: member, text: '^[\w:]+ \w+\(', become: ["virtual @{it}", "static @{it}"] }
    - { at: { kind: field_declaration }, where: anywhere, text: '^(int|unsigned|bool) (\w+);$', become: ["@{1} @{2} : 4;", "@{1} @{2} = 7;", "union { @{1} @{2}; };", "static inline @{1} @{2};"] }

- id: observable-copy
  about: An object's constructors and destructor have effects, so a copy, a move and a reference differ.
  rare: true
  weight: 1.5
  steps:
    - { at: { kind: primitive_type, regex: "^int$", inside: { any: [{ kind: parameter_declaration }, { kind: field_declaration }, { kind: type_descriptor }] } }, where: anywhere, become: Noisy }
    - { at: type, text: "^int$", become: Noisy, all: same }
    - { at: { kind: field_declaration_list }, where: anywhere, text: '^(.*)\}$', become: "@{1}  Noisy noisy;\n}" }

- id: lifetime
  about: An object is a temporary, or its destructor has an effect, so the time of its end shows.
  weight: 2
  steps:
    - { at: name, become: ["copied(@{it})", "std::move(@{it})"] }
    - { at: action, become: "Guard guard;\n@{it}" }
    - { at: block, where: around, text: '^\{(.*)$', become: "{ Guard guard;@{1}", statement: "@{it}\nstd::puts(\"after\");" }

- id: aliasing
  about: The program changes an object while the flagged code is still using it.
  weight: 3
  steps:
    - { at: action, become: "@{used} = {};\n@{it}" }
    - { at: { kind: subscript_expression }, text: '^(\w+)\[', statement: ["@{1}[0] = @{1}[1];\n@{it}", "@{it}\nif (@{1}.size() < 5) @{1}.push_back({});"] }
    - { at: { kind: argument_list }, text: '^\((?!")[^,]+\)$', become: "(@{used}[0])" }
    - { at: local, text: '= (\w+)[;.\[]', become: ["@{it}\n@{1} = {};", "@{it}\n@{1}[0] = {};"] }
    - { at: local, become: "@{it}\n@{used} = {};" }
    - { at: { kind: for_range_loop }, where: around, text: '^(for [^\n]* : (\w+)\) \{)(.*)$', become: "@{1} @{2}[0] = {};@{3}" }
    - { at: { kind: for_statement }, where: around, text: '^(for [^\n]*?(\w+)\.(?:size|end)\(\)[^\n]*\{)(.*)$', become: "auto &alias = @{2};\n@{1} if (alias.size() > 2) alias.pop_back();@{3}" }
    - { at: atom, become: "@{used}" }
    - { at: name, become: alias, statement: "auto &alias = @{node};\n@{it}" }

- id: container
  about: The container is of another kind, or has its own order.
  steps:
    - { at: { kind: qualified_identifier }, where: anywhere, all: same, text: '^std::vector(<.*>)$', become: ["std::@{container}@{1}", "std::vector<bool>"] }
    - { at: { kind: qualified_identifier }, where: anywhere, all: same, text: '^std::set<(.*)>$', become: ["std::multiset<@{1}>", "std::set<@{1}, std::greater<>>"] }

# --- Declarations and scopes

- id: declarators
  about: One declaration has several names, a qualifier or an unusual declarator.
  weight: 2.5
  steps:
    - { at: &declaration { any: [{ kind: declaration }, { kind: field_declaration }, { kind: type_definition }] }, where: around, text: "^(.+);$", become: ["@{1}, second{};", "@{1}, *second;", "@{qualifier} @{it}"] }
    - { at: *declaration, where: anywhere, text: '^(?:int|bool|double|std::)', become: ["const @{it}", "volatile @{it}"] }
    - { at: *declaration, where: around, text: '^const ([\w:<>]+) (.*)$', become: "@{1} const @{2}" }
    - { at: { kind: init_declarator }, where: around, text: '^(\w+)( = .*)$', become: ["(@{1})@{2}", "&&@{1}@{2}"] }
    - { at: type, become: Alias, program: "using Alias = @{node};\n@{it}" }
    - { at: { kind: parameter_declaration }, where: around, become: "@{it} = {}" }
    - { at: { kind: function_declarator }, where: around, text: '^(?!main)', become: ["@{it} noexcept", "@{it} noexcept(false)", "@{it} &"] }

- id: other-uses
  about: A function or variable is also declared or used somewhere that the fix overlooks.
  weight: 2
  steps:
    - at: &function { kind: function_definition, inside: { kind: translation_unit } }
      where: around
      text: '^([^{(]*?\b(?!main)(\w+)\([^{]*?) \{'
      become: ["@{1};\n@{it}", "@{it}\nauto *address = &@{2};", "@{it}\nstruct Friendly { friend @{1}; };"]
    - { at: *function, where: around, text: '^([^{(]*?)\b(?!main)(\w+)(\([^{]*?) \{', become: "@{it}\n@{1}(*callback)@{3} = @{2};" }
    - { at: *class, where: around, text: '^(?:struct|class) (\w+)', become: ["@{it};\nstruct Derived : @{1} {} derived", "@{it};\n@{1} braced{}, listed{1}", "@{it};\nconst @{1} constant{}"] }
    - { at: { kind: field_declaration_list }, where: around, text: '.*\n +[\w:]+ (\w+)\(', statement: "@{it};\nauto method = &@{defined}::@{1}" }
    - { at: action, become: ["@{it}\n(void)@{gone};", "[&] { (void)&@{used}; }();\n@{it}"] }

- id: shadowed-name
  about: A name that the fix uses or moves already means something else.
  weight: 2
  steps:
    - { at: action, become: ["int @{introduced} = 7;\n@{it}", "int @{gone} = 7;\n@{it}", "@{it}\nint @{gone} = 7;"] }
    - { at: { kind: identifier }, all: same, text: "^(?!main|printf|puts)", become: "@{introduced}" }
    - { at: block, where: around, text: '^\{(.*)$', become: "{ int count = 1;@{1}", statement: "@{it}\nint count = 2;" }
    - { at: block, where: around, text: '^\{(.*)$', become: "{ int @{used} = 1;@{1}" }

- id: template
  about: The code is in a template, where one text serves several types.
  weight: 2
  steps:
    - { at: { kind: function_definition }, where: around, text: '^(?!int main)', become: "template <class = void> @{it}" }
    - { at: { kind: parameter_declaration }, where: anywhere, text: '^(const )?[\w:<>, ]+ ([&*]*\w+)$', become: "@{1}auto @{2}" }
    - { at: receiver, become: item, statement: "[&](auto &item) { @{it} }(@{node});" }
    - { at: { kind: primitive_type, inside: { kind: cast_expression, stopBy: end } }, become: T, statement: "auto generic = [&]<class T>(T) { @{it} };\ngeneric(@{node}());\ngeneric(0.5);" }

- id: lambda
  about: The code is in a lambda, which has its own captures and return type.
  steps:
    - { at: action, become: ["[&] { @{it} }();", "[=]() mutable { @{it} }();", "[=] { @{it} }();"] }
    - { at: value, become: "[&] { return @{it}; }()" }

- id: control-flow
  about: The code is an unbraced branch, has a label, or runs only on some paths.
  weight: 3
  steps:
    - at: action
      become:
        - "if (false) @{it}\nstd::puts(\"after\");"
        - "if (true) @{it}\nelse std::puts(\"else\");"
        - "if (true) std::puts(\"if\");\nelse @{it}"
        - "for (int round = 0; round < 2; ++round) @{it}"
        - "do @{it} while (false);"
        - "switch (1) {\ncase 1:\n  @{it}\ndefault:\n  std::puts(\"default\");\n}"
        - "goto next;\nnext: @{it}"
        - "goto done;\n@{it}\ndone:;"
        - "try {\n  @{it}\n  throw 1;\n} catch (int) {\n  std::puts(\"caught\");\n}"
    - { at: { kind: if_statement, not: { has: { kind: else_clause } } }, where: around, become: "@{it} else std::puts(\"else\");" }
    - { at: { kind: if_statement }, where: around, text: '^if \((.*)$', become: ["if (int first = tick(); @{1}", "if constexpr (@{1}"] }
    - { at: condition, become: "auto result = @{it}" }
    - { at: block, where: around, text: '^\{\s*([^;]*;)\s*\}$', become: "@{1}" }
