# General ways to stress a fix. docs/languages.md explains the fields and the @{placeholders}.

# --- What is evaluated, how often and in which order

- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  weight: 3
  steps:
    - { at: operand, become: "logged(@{it})" }
    - { at: atom, all: every, become: "logged(@{it})" }
    - { at: argument, text: &unspread '^(?!\.\.\.)', all: every, become: "logged(@{it})" }
    - { at: operand, become: "queue.shift()", statement: "const queue = [@{node}, @{node}, @{node}];\n@{it}\nconsole.log(queue.length);" }
    - { at: atom, become: ["(calls++, @{it})", "[@{it}, @{node}][calls++]"], program: "let calls = 0;\n@{it}\nconsole.log(calls);" }
    - { at: argument, become: "@{it}, logged(0)" }
    - { at: &key { kind: property_identifier, inside: { field: key, kind: pair } }, become: '[logged("@{it}")]' }
    - { at: &member { kind: member_expression, not: { regex: "^console" } }, text: '^(.+[^?])\.(\w+)$', become: '@{1}[logged("@{2}")]' }

- id: getter
  about: Reading or writing a property runs code.
  rare: true
  steps:
    - at: name
      become: "source.@{it}"
      statement: "const source = {\n  get @{node}() {\n    console.log(\"read\");\n    return @{node};\n  },\n};\n@{it}"
    - at: &pair { kind: pair, all: [{ has: { field: key, pattern: $KEY } }, { has: { field: value, pattern: $VALUE } }] }
      where: anywhere
      become:
        - "get @{KEY}() { return logged(@{VALUE}); }"
        - "get @{KEY}() { return @{VALUE}; }, set @{KEY}(value) { console.log(\"set\", value); }"

- id: exception-masked
  about: The original throws an error that the program catches.
  prints: failed
  rare: true
  weight: 0.7
  steps:
    - at: operand
      become: ["refuse()", undeclared, "@{nullish}"]
      program: &caught "try {\n  @{it}\n} catch {\n  console.log(\"failed\");\n}"
    - { at: literal, where: anywhere, become: "@{nullish}", program: *caught }

- id: control-flow
  about: The code runs only on some paths, or more than once.
  weight: 2
  steps:
    - { at: operand, where: around, become: ["false && @{it}", "true || @{it}", "true ? null : @{it}", "[1, 2].map(() => @{it})"] }
    - at: action
      become:
        - "for (const round of [1, 2]) {\n  @{it}\n}"
        - "try {\n  @{it}\n} finally {\n  console.log(\"finally\");\n}"
        - "switch (1) {\n  case 1:\n    @{it}\n  default:\n    console.log(\"default\");\n}"
    - { at: statement, become: ["@{it}\nconsole.log(\"after\");", "console.log(\"before\");\n@{it}"] }
    - { at: &if { kind: if_statement }, where: around, become: ["@{it} else {\n  console.log(\"else\");\n}", "@{it} else if (true) {\n  console.log(\"else\");\n}", "if (true) {\n  console.log(\"first\");\n} else @{it}"] }
    - { at: condition, become: ["true", "false", "!(@{it})"] }

- id: early-exit
  about: A `return`, `break`, `continue` or `throw` leaves the code early, on some paths or on all.
  weight: 2
  steps:
    - { at: functionStart, become: ["{\n  if (@{used}) return;", "{\n  if (@{used}) return logged(1);", "{\n  for (const once of [1]) return;", "{\n  switch (1) { case 1: return; }"] }
    - { at: loopStart, become: ["{\n  if (@{used}) break;", "{\n  if (@{used}) continue;"] }
    - at: &jump { any: [{ kind: return_statement }, { kind: break_statement }, { kind: continue_statement }, { kind: throw_statement }] }
      become:
        - "if (false) @{it}"
        - "if (false) {\n  @{it}\n}"
        - "while (false) @{it}"
        - "for (const once of [1]) {\n  @{it}\n}"
        - "try {\n  @{it}\n} catch {}"
        - "try {\n  refuse();\n  @{it}\n} catch {}"
        - "switch (0) {\n  case 1:\n    @{it}\n}"
        - "inner: {\n  break inner;\n  @{it}\n}"
        - "break;"
        - "return;"
        - 'console.log("on");'
    - { at: *jump, become: "@{it}\nconsole.log(\"after\");" }

- id: dangling-else
  about: The code is the body of an `if`, `else` or loop that has no braces.
  weight: 2
  steps:
    - at: &branching { any: [*if, { kind: for_statement }, { kind: for_in_statement }, { kind: while_statement }, { kind: labeled_statement }] }
      where: around
      become: &unbraced
        - "if (false)\n  @{it}\nelse console.log(\"else\");"
        - "if (true)\n  @{it}\nelse console.log(\"else\");"
    - { at: action, where: around, become: ["if (false) @{it}", "if (true) console.log(\"if\");\nelse @{it}", "for (const round of [1, 2]) @{it}", "do @{it}\nwhile (false);"] }
    - { at: { any: [{ kind: expression_statement }, { kind: variable_declaration }, { kind: empty_statement }, { kind: debugger_statement }, *jump] }, where: around, become: *unbraced }
    - { at: block, text: '^\{\s*([^\n]*?)\s*\}$', become: ["@{1}", "if (false) @{1}", "{ if (false) @{1} }"] }

- id: label
  about: A statement has a label, or a jump names one.
  steps:
    - { at: action, where: around, become: "outer: @{it}" }
    - { at: loopStart, become: ["{\n  for (;;) continue outer;", "{\n  for (;;) break outer;", "{\n  switch (1) { case 1: break outer; }"], statement: "outer: @{it}" }
    - at: { any: [{ kind: break_statement }, { kind: continue_statement }] }
      become: ["switch (1) {\n  case 1:\n    @{it}\n}", "do {\n  @{it}\n} while (false);", "inner: {\n  @{it}\n}"]
    - { at: { kind: labeled_statement }, text: '^(\w+):', become: ["second: @{it}", "@{1}: {\n  break @{1};\n}"] }

- id: switch-form
  about: A `switch` falls through, has its default in the middle, or shares a scope between cases.
  weight: 2
  steps:
    - at: &case { any: [{ kind: switch_case }, { kind: switch_default }] }
      become:
        - "case \"other\":\n@{it}"
        - "case logged(0):\n@{it}"
        - "default:\n@{it}"
        - "default:\n  console.log(\"default\");\n@{it}"
        - "@{it}\ncase \"other\":\n  console.log(\"other\");"
    - { at: *case, text: '^(.*?)\s*(?:break|return[^\n]*);?$', become: "@{1}" }
    - { at: *case, text: '^([^:]*:)(.*)$', become: ["@{1}", "@{1}\n  let shared = 1;@{2}\ncase \"other\":\n  shared = 2;", "@{1}\n  function shared() {}@{2}\ncase shared:"] }
    - { at: { kind: parenthesized_expression, inside: { kind: switch_statement } }, become: ['("other")', "(@{literal})"] }

- id: async-timing
  about: The program depends on when a promise settles, or on where its rejection is caught.
  weight: 2
  steps:
    - at: &awaiting { any: [{ kind: await_expression }, { kind: call_expression, regex: '^Promise\.|\.(then|catch|finally)\(' }, { regex: "^async$" }] }
      program:
        - "Promise.resolve().then(() => console.log(\"tick\"));\n@{it}"
        - "Promise.resolve().then().then(() => console.log(\"tick\"));\n@{it}"
      rare: true
    - { at: *awaiting, statement: ["try {\n  @{it}\n} finally {\n  console.log(\"finally\");\n}", "@{it}\nconsole.log(\"after\");"] }
    - at: &awaited { any: [{ inside: { kind: await_expression }, not: { regex: "^await$" } }, { inside: { kind: array, inside: { kind: arguments, follows: { regex: '^Promise\.' } } }, not: { regex: '^[,\[\]]$' } }] }
      become: 'Promise.reject(new RangeError("refused"))'
      statement: "try {\n  @{it}\n} catch (error) {\n  console.log(\"caught\", error.name);\n}"
    - { at: *awaited, become: ["Promise.resolve(@{it})", "{ then: (resolve) => resolve(1) }", "new Promise((resolve) => setTimeout(resolve, 1, 1)).then(logged)"] }
    - { at: function, where: around, text: "^async", program: ["@{it}\nconsole.log(@{defined}() instanceof Promise);", "@{it}\n@{defined}().then(console.log);"] }

- id: suspension
  about: An operand awaits or yields, or a function is async or a generator.
  weight: 2
  steps:
    - { at: operand, extensions: [mjs, ts], become: ["await @{it}", "(await @{it})", "(await Promise.resolve(@{it}))"] }
    - { at: operand, become: ["(yield @{it})", "((yield) ?? @{it})", "yield @{it}"], program: "function* main() {\n  @{it}\n}\nconsole.log([...main()]);" }
    - { at: function, where: around, text: "^(?!async)", become: "async @{it}" }
    - { at: function, where: around, text: '^function(.*)$', become: ["function*@{1}", "async function*@{1}"] }
    - { at: { kind: method_definition }, where: around, become: "*@{it}" }
    - { at: callback, text: '^(?!async)(.*?(?:=> |\) )\{)(.*)$', become: "async @{1}\n  await null;@{2}", program: "@{it}\nconsole.log(\"end\");" }
    - { at: { kind: for_in_statement }, where: around, extensions: [mjs, ts], text: "^for (.*)$", become: "for await @{1}" }

- id: laziness
  about: An iterable yields its items only once, or does work as it goes.
  steps:
    - { at: array, where: anywhere, become: ["@{it}.values()", "trace(@{it})"] }
    - { at: name, become: "@{it}.values()" }

- id: shared-state
  about: The program changes an object while the flagged code is still working on it.
  weight: 2
  steps:
    - { at: statement, become: ["@{used}@{use};\n@{it}", "@{it}\nconsole.log(@{used}@{use});"] }
    - at: blockStart
      become:
        - "{\n  if (@{used}.length < 5) @{used}.push(9);"
        - "{\n  @{used}.pop();"
        - "{\n  @{used}[@{other}] = 9;"
        - "{\n  delete @{used}[1];"
        - "{\n  @{used} = [7, 8];"
        - "{\n  @{used}++;"
    - { at: operand, become: ["@{used}", "@{used}.length", "@{used}.pop()", "(@{used} = @{it})", "@{used}++"] }

- id: aliasing
  about: Two names share one object, so a copy and a change in place differ.
  weight: 1.5
  steps:
    - { at: statement, where: around, become: ["const alias = @{used};\n@{it}\nconsole.log(alias, alias === @{used});", "@{it}\nconsole.log(@{used});"] }
    - { at: operand, where: around, statement: ["console.log((@{node}) === @{used});\n@{it}", "const copy = @{node};\ncopy[0] = 9;\nconsole.log(@{used});\n@{it}"] }
    - { at: operand, where: around, statement: "const made = @{node};\nconsole.log(made[0] === made[1]);\n@{it}" }
    - { at: program, program: "@{it}\nconsole.log(@{defined}() === @{defined}());" }

# --- Functions and classes

- id: function-kind
  about: A function uses what only some kinds of function have, such as `this`, `arguments` or `new`.
  weight: 4
  steps:
    - at: functionStart
      become:
        - "{\n  console.log(arguments.length);"
        - "{\n  console.log(typeof this);"
        - "{\n  console.log((() => typeof this)());"
        - "{\n  console.log((() => arguments.length)());"
        - "{\n  console.log(typeof new.target);"
        - "{\n  console.log({ [typeof this]() {} });"
        - "{\n  console.log(super.toString === undefined);"
    - { at: functionStart, become: "{\n  console.log(eval(\"typeof this + typeof arguments\"));", rare: true }
    - { at: parameters, text: &listed '^\((.*?),?\s*\)$', become: ["(@{1}, self = console.log(typeof this))", "(count = console.log(arguments.length))"] }
    - { at: { kind: arrow_function }, text: &arrow '^\(?([^()]*?)\)? => ([^{].*)$', become: ["function (@{1}) { return @{2}; }", "function (@{1}) { console.log(arguments.length, typeof this); return @{2}; }", "(@{1}) => (console.log(typeof this), @{2})"] }
    - { at: { kind: function_expression }, text: '^function ?(?:\w+)?(\(.*?\{)(.*)$', become: ["function self@{1}\n  console.log(typeof self);@{2}", "function @{used}@{1}@{2}"] }
    - { at: name, become: "this.@{it}", outer: "(function () {\n  return @{it};\n}).call({ @{node} })" }
    - { at: name, become: "arguments[0]", outer: "(function () {\n  return @{it};\n})(@{node})" }

- id: constructed
  about: The program uses a function as a constructor, or extends it.
  weight: 1.5
  steps:
    - { at: function, where: around, program: ["@{it}\nconsole.log(typeof new @{defined}());", "@{it}\n@{defined}.prototype.extra = 1;", "@{it}\nconsole.log({} instanceof @{defined});"] }
    - { at: { kind: function_expression }, where: around, become: ["new (@{it})()", "new @{it}", "class extends (@{it}) {}"] }
    - { at: { kind: pair, has: { field: key, pattern: $KEY }, regex: "function|=>" }, where: around, program: "@{it}\nconsole.log(typeof new @{known}.@{KEY}());" }

- id: this-binding
  about: A function is called with another `this` than the fix assumes.
  weight: 2
  steps:
    - at: { kind: identifier, inside: { kind: call_expression, field: function } }
      become: "owner.method"
      statement: "const owner = {\n  method(...args) {\n    console.log(this === owner);\n    return @{node}(...args);\n  },\n};\n@{it}"
    - at: { kind: identifier, inside: { kind: arguments, follows: { regex: '\.(map|filter|forEach|some|every|find\w*|flatMap|from|then)$' } } }
      become: "owner.method"
      statement: "const owner = {\n  method() {\n    return this === owner;\n  },\n};\n@{it}"
    - at: { kind: identifier, inside: { kind: member_expression, field: object, regex: '\.(call|apply|bind)$' } }
      become: "(function (...args) { return [typeof this, args]; })"
    - { at: callee, text: '^\w+\.\w+$', become: ["(0, @{it})", "(@{it})", "(true && @{it})", "(true ? @{it} : null)"] }
    - { at: callback, text: *arrow, become: 'function (@{1}) { console.log(this); return @{2}; }, { own: 1 }' }
    - { at: callback, text: '^\(?([^()]*?)\)? => \{(.*)$', become: "function (@{1}) {\n  console.log(this);@{2}, { own: 1 }" }

- id: inheritance
  about: A class has a subclass or a base class, which changes what `this` and `super` mean.
  weight: 4
  steps:
    - at: &method
        kind: method_definition
        has: { field: name, pattern: $METHOD }
        inside: { kind: class_body, inside: { kind: class_declaration, has: { field: name, pattern: $CLASS } } }
      where: around
      program:
        - "@{it}\nclass Derived extends @{CLASS} {}\nconsole.log(Derived.@{METHOD}(1));"
        - "@{it}\nclass Derived extends @{CLASS} {}\nconsole.log(new Derived(1).@{METHOD}(1));"
    - at: { all: [*method], has: { pattern: this.$KEY, stopBy: end } }
      where: around
      program:
        - "@{it}\nclass Derived extends @{CLASS} {\n  static @{KEY} = 7;\n}\nconsole.log(Derived.@{METHOD}(1));"
        - "@{it}\nclass Derived extends @{CLASS} {\n  static @{KEY}() {\n    return 7;\n  }\n}\nconsole.log(Derived.@{METHOD}(1));"
        - "@{it}\nclass Derived extends @{CLASS} {\n  get @{KEY}() {\n    return 7;\n  }\n  set @{KEY}(value) {\n    console.log(\"set\", value);\n  }\n}\nconsole.log(new Derived(1));"
    - at: class
      where: around
      text: '^(class \w+) (\{.*?constructor\(.*?\) \{)(.*)$'
      become: "class Base {\n  constructor(...args) {\n    console.log(args);\n  }\n}\n@{1} extends Base @{2}\n    super();@{3}"
    - { at: class, where: around, text: '^(class \w+) (\{.*)$', become: ["@{1} extends Object @{2}", "@{1} extends null @{2}"] }
    - { at: class, where: around, text: '^class (\w+)', program: ["@{it}\nconsole.log(new @{1}(1, 2, 3));", "@{it}\nconsole.log({ ...@{1} });", "@{it}\nconsole.log(@{1}.length);"] }

- id: class-member
  about: A class has private, static, computed or accessor members, whose order and kind matter.
  weight: 2
  steps:
    - { at: { kind: property_identifier, any: [{ inside: { any: [{ kind: public_field_definition }, { kind: method_definition }] } }, { inside: { kind: member_expression, regex: '^this\.\w+$' } }] }, all: same, become: "#@{it}" }
    - at: &classMember { any: [{ kind: public_field_definition }, { kind: method_definition, inside: { kind: class_body } }] }
      become: ["static @{it}", "first = console.log({ ...this });\n@{it}", "static { console.log({ ...this }); }\n@{it}", "first = 1\n@{it}", "get;\n@{it}"]
    - { at: *classMember, where: around, statement: "@{it}\nconsole.log(Object.keys(new @{defined}()));" }
    - { at: { kind: method_definition }, where: around, text: '^(static )?(\w+)(\(.*)$', become: ["@{1}get @{2}@{3}", '@{1}["@{2}"]@{3}', '@{1}"@{2}"@{3}'] }
    - { at: { kind: class_declaration }, where: around, text: '^class (\w+) (.*)$', become: ["const @{1} = class @{2};", "const @{1} = class Inner @{2};", "export default class @{2}"] }
    - { at: action, where: around, become: ["class Scope {\n  static {\n    @{it}\n  }\n}", "class Scope {\n  static run() {\n    @{it}\n  }\n}\nScope.run();"] }

- id: callback-form
  about: A callback takes more parameters, has a side effect, or returns something unusual.
  weight: 3
  steps:
    - { at: callback, text: *arrow, become: ["(@{1}, index) => (@{2}) && index", "(@{1}, index, all) => all.length && (@{2})", "(@{1}) => logged(@{2})", "(@{1} = 7) => @{2}", "(...[@{1}]) => @{2}", "(@{1}) => { return @{2}; }", "(@{1}) => { @{2}; }", "(@{1}) => @{1}", "(@{1}) => [[@{2}]]"] }
    - { at: callback, text: '^\(?([^()]*?)\)? => \{(.*)$', become: ["(@{1}, index) => {\n  console.log(index);@{2}", "(@{1}, index, all) => {\n  console.log(all);@{2}", "(@{1} = 7) => {@{2}"] }
    - { at: callback, become: ["@{variadic}", "() => true", "() => false"] }
    - { at: callback, become: "callback", statement: ["const callback = @{node};\n@{it}", "const callback = (...args) => console.log(args.length);\n@{it}"] }
    - { at: { kind: identifier, inside: { kind: call_expression, field: function, inside: { kind: arrow_function } } }, become: "@{variadic}" }

- id: parameter-form
  about: A parameter has a default, is destructured or repeated, or is given no argument.
  weight: 1.5
  steps:
    - { at: parameters, where: around, text: *listed, become: ["(@{1} = 7)", "(@{1} = logged(7))", "(...@{1})", "({ @{1} })", "([@{1}])", "(@{1},)", "(@{1}, ...rest)", "(@{1}, later = @{used})", "(@{1}, @{1})"] }
    - { at: parameters, text: *listed, become: ["(@{1} = 7)", "(@{1}, ...rest)", "(@{1}, extra)"] }
    - { at: function, where: around, program: ["@{it}\nconsole.log(@{defined}(@{sample}));", "@{it}\nconsole.log(@{defined}());", "@{it}\nconsole.log(@{defined}(@{nullish}, @{nullish}));"] }

- id: introspection
  about: The program inspects the name, length or keys of a function or class.
  rare: true
  weight: 0.5
  steps:
    - { at: program, program: ["@{it}\nconsole.log(@{defined}.name);", "@{it}\nconsole.log(@{defined}.length);", "@{it}\nconsole.log(Object.getOwnPropertyNames(@{defined}.prototype));"] }

# --- Names and scopes

- id: removed-name
  about: The program later uses a name that the fix removes or no longer binds.
  weight: 2
  steps:
    - { at: statement, where: around, become: ["@{it}\nconsole.log(typeof @{gone});", "@{it}\nconsole.log({ @{gone} });", "@{it}\n@{gone} = 7;", "@{it}\n[@{gone}] = [7];", "@{it}\nexport { @{gone} };"] }
    - { at: blockStart, become: ["{\n  console.log(@{gone});", "{\n  setTimeout(() => console.log(@{gone}));"] }
    - { at: program, program: ["@{it}\nconsole.log(typeof @{gone});", "function reset() {\n  @{gone} = 7;\n}\n@{it}\nreset();"] }
    - { at: statement, where: around, become: ["@{it}\nconsole.log(eval(\"typeof @{gone}\"));", "@{it}\neval(\"@{gone} = 7\");"], rare: true }

- id: shadowed-name
  about: The program has its own meaning for a name that the fix introduces.
  weight: 2
  steps:
    - { at: program, program: ["const @{introduced} = \"mine\";\n@{it}\nconsole.log(@{introduced});", "function main(@{introduced}) {\n  @{it}\n}\nmain(\"mine\");"] }
    - { at: blockStart, become: "{\n  console.log(@{introduced});", program: "const @{introduced} = \"mine\";\n@{it}" }
    - { at: variable, all: same, become: ["@{introduced}", "@{commonName}"] }

- id: shadowed-global
  about: The program has its own meaning for a built-in name in the flagged code.
  rare: true
  weight: 2
  steps:
    - { at: callee, text: '^\w+$', program: "function @{node}() {\n  return [\"mine\"];\n}\n@{it}" }
    - { at: callee, text: '^([A-Z]\w*)\.(\w+)$', program: "const @{1} = { @{2}: () => \"mine\" };\n@{it}" }
    - { at: *member, text: '^([A-Z]\w*)\.(\w+)$', program: "const @{1} = { @{2}: \"mine\" };\n@{it}" }
    - { at: operand, text: '^(undefined|NaN|Infinity|globalThis|[A-Z][a-z]+)$', program: "function main(@{node}) {\n  @{it}\n}\nmain(\"mine\");" }

- id: block-scope
  about: A block declares a name that also has a meaning outside it.
  weight: 3
  steps:
    - at: blockStart
      become: ["{\n  const local = \"inner\";", "{\n  function local() {}", "{\n  class local {}"]
      statement: "const local = \"outer\";\n@{it}\nconsole.log(local);"
    - { at: blockStart, become: "{\n  const local = \"inner\";", statement: "console.log(local);\n@{it}", program: "const local = \"outer\";\n@{it}" }
    - { at: blockStart, become: ["{\n  var local = \"inner\";", "{\n  function local() {}"], statement: "@{it}\nconsole.log(typeof local);" }
    - { at: blockStart, become: ["{\n  const @{used} = 7;", "{\n  var @{used};"] }
    - { at: variable, all: same, become: "@{used}" }

- id: hoisting
  about: A name is used before its declaration, or outside the block of its `var`.
  weight: 3
  steps:
    - at: &declaring { any: [{ kind: variable_declaration }, { kind: lexical_declaration }] }
      text: &declared '^(?:var|let|const) (\w+)(.*)$'
      become:
        - "console.log(@{1});\nvar @{1}@{2}"
        - "{\n  var @{1}@{2}\n}"
        - "var @{1} = 7;\nvar @{1}@{2}"
        - "function peek() {\n  return @{1};\n}\nconsole.log(peek());\nvar @{1}@{2}"
        - "switch (1) {\n  case 0:\n    var @{1}@{2}\n  case 1:\n    console.log(@{1});\n}"
        - "var @{1}@{2}"
        - "let @{1}@{2}"
    - { at: *declaring, text: '^(var|let|const) (\w+) = (.*)$', become: ["var @{2} = @{2} || @{3}", "let @{2};\n@{2} = @{3}", "let @{2};\nconsole.log(@{2});\n@{2} = @{3}"] }
    - { at: { kind: function_declaration }, where: around, text: '^(?:async )?function (\w+)', become: ["console.log(typeof @{1});\n@{it}", "@{it}\n@{1} = @{1}.bind(null);", "function @{1}() {}\n@{it}"] }
    - { at: name, become: later, statement: "@{it}\nconst later = @{node};" }
    - { at: token, text: "^(let|const)$", become: var, statement: "@{it}\nconsole.log(@{gone});" }

- id: loop-binding
  about: A variable is declared in a loop, where it may be fresh or shared in each round.
  weight: 3
  steps:
    - at: *declaring
      text: *declared
      become:
        - "for (const round of [1, 2]) {\n  @{it}\n  console.log(@{1});\n  @{1} = round;\n}"
        - "for (const round of [1, 2]) {\n  var @{1} = round;\n  setTimeout(() => console.log(@{1}));\n}"
    - { at: loopStart, become: "{\n  closures.push(() => @{used});", statement: "const closures = [];\n@{it}\nconsole.log(closures.map((read) => read()));" }
    - { at: { kind: for_statement }, where: around, text: '^for \((?:let|var) (\w+)(.*)$', become: ["let @{1};\nfor (@{1}@{2}\nconsole.log(@{1});", "for (var @{1}@{2}\nconsole.log(@{1});"] }

- id: declaration-form
  about: A declaration has several names, a pattern or an `export`, or is in the head of a loop.
  weight: 2
  steps:
    - at: *declaring
      text: '^(var|let|const) (.*?);?$'
      become:
        - "@{1} first = logged(1), @{2};"
        - "@{1} @{2}, last = logged(2);\nconsole.log(last);"
        - "@{1} @{2}, counter = 0;\ncounter++;"
        - "@{1} @{2}, unset;"
        - "export @{1} @{2};"
        - "for (@{1} @{2}; false; );"
        - "if (true) var @{2};"
    - { at: *declaring, text: '^(var|let|const) (\w+) = (.*?);?$', become: ["@{1} [@{2}] = [@{3}];", "@{1} { @{2} } = { @{2}: @{3} };", "@{1} { @{2} = @{3} } = {};", "@{1} [@{2} = @{3}] = [null];"] }
    - { at: { any: [{ kind: shorthand_property_identifier_pattern }, { kind: pair_pattern }] }, become: "@{it} = 7" }
    - { at: { any: [{ kind: shorthand_property_identifier_pattern }, { kind: pair_pattern }] }, become: "@{it}, ...rest", statement: "@{it}\nconsole.log(rest);" }
    - { at: { kind: identifier, inside: { kind: array_pattern } }, become: ["@{it} = 7", ", @{it}", "...@{it}", "@{it}, ,"] }
    - { at: { any: [{ kind: function_declaration }, { kind: class_declaration }] }, where: around, extensions: [mjs, ts], become: ["export @{it}", "export default @{it}"] }

- id: target-form
  about: The target of an assignment is a property, a constant or a pattern.
  steps:
    - { at: target, all: same, become: "holder.field", program: "@{it}\nconsole.log(holder);" }
    - { at: target, become: ["(@{it})", "[@{it}]", "holder.field = @{it}"] }
    - { at: &assignment { any: [{ kind: assignment_expression }, { kind: augmented_assignment_expression }, { kind: update_expression }] }, become: ["console.log(@{it})", "holder.field = @{it}, console.log(holder)"] }
    - at: { any: [*member, { kind: subscript_expression }] }
      where: around
      statement: ["@{it}\n@{node} = 7;", "@{it}\n@{node}++;", "@{it}\ndelete @{node};", "@{it}\n[@{node}] = [7];", "@{it}\n({ key: @{node} } = { key: 7 });", "@{it}\nfor (@{node} of [7]);"]
      program: "@{it}\nconsole.log(@{used});"

- id: reserved-word
  about: A name is a reserved word, which a property may be and a variable may not.
  weight: 2
  steps:
    - { at: ownKey, all: same, become: "@{reserved}" }
    - { at: string, text: &wordy '^(["''])\w+\1$', all: same, become: '"@{reserved}"' }
    - { at: variable, all: same, become: [async, of, get, let, yield, await, static, type], rare: true }

- id: special-key
  about: A key has a meaning of its own, as `__proto__` and `constructor` have.
  weight: 2
  steps:
    - { at: word, all: same, become: [__proto__, "@{specialKey}"] }
    - { at: string, text: *wordy, all: same, become: ['"__proto__"', '"@{specialKey}"'] }

- id: key-form
  about: A key is quoted, computed or numeric, or is no identifier.
  weight: 1.5
  steps:
    - { at: string, text: *wordy, all: same, become: '"@{oddKey}"' }
    - { at: *key, become: ['"@{it}"', '["@{it}"]', '"@{oddKey}"', "[@{used}]", "1e3", "0x10", "1n", "[-1]"] }
    - { at: *member, text: '^(.+[^?])\.(\w+)$', become: ['@{1}["@{2}"]', "@{1}[`@{2}`]", "@{1}[@{2}]"] }
    - { at: { kind: property_identifier, inside: { kind: member_expression }, not: { regex: "^log$" } }, outer: "((@{node}) => @{it})(\"toString\")" }
    - { at: variable, all: same, become: ["$@{it}", "_@{it}", "@{it}é", "Name", "LIMIT"] }

- id: import-form
  about: A module is imported or exported under another name, only for its effect, or together with others.
  weight: 4
  steps:
    - at: &import { kind: import_statement }
      text: '^import (.*) from (.*)$'
      become: ["@{it}\nimport * as everything from @{2}\nconsole.log(typeof everything);", "import main from @{2}\n@{it}\nconsole.log(typeof main);", "@{it}\nimport @{2}", "@{it}\nimport {} from @{2}", "@{it}\nexport * from @{2}", "import main, @{1} from @{2}\nconsole.log(typeof main);"]
    - { at: { kind: import_specifier }, become: ["@{it}, @{node} as alias", "default as alias, @{it}", '"@{node}" as alias, @{it}'], program: "@{it}\nconsole.log(typeof alias);" }
    - { at: { kind: export_specifier }, become: ["@{it} as default", '@{it} as "a b"', "@{it}, @{node} as alias"] }
    - { at: *import, program: "@{it}\nexport { @{gone} };" }

- id: sloppy-mode
  about: The code relies on being strict, or on not being strict.
  weight: 1.5
  steps:
    - { at: program, extensions: [cjs, js], program: ["\"use strict\";\n@{it}\nconsole.log((function () { return !this; })());", "@{it}\nconsole.log((function () { return !this; })());"] }
    - { at: statement, where: around, extensions: [cjs, js], become: "@{it}\n\"use strict\";\nconsole.log((function () { return !this; })());", rare: true }
    - { at: functionStart, become: ["{\n  \"use strict\";", "{\n  \"use strict\";\n  console.log(typeof this);"] }
    - { at: string, become: '"use strict"', statement: "@{it}\nconsole.log((function () { return !this; })());" }
    - { at: action, where: around, extensions: [cjs, js], become: ["with ({ @{used}: 7 }) {\n  @{it}\n}", "with ({ @{introduced}: 7 }) {\n  @{it}\n}"], rare: true }
    - { at: string, extensions: [cjs, js], text: &quoted '^(["''])(.*)\1$', become: ['@{1}@{2}\1@{1}', '@{1}\101@{2}@{1}', '@{1}@{2}\8@{1}'], rare: true }
    - { at: number, extensions: [cjs, js], become: ["010", "08", "09.5"], rare: true }

# --- Values and types

- id: edge-value
  about: An operand has a value at the edge, such as zero, a negative number or an empty string.
  weight: 4
  steps:
    - { at: number, where: anywhere, become: ["@{integer}", "@{fraction}", "-@{it}", "@{literal}", "0"] }
    - { at: string, where: anywhere, become: ["@{text}", "@{it}.repeat(2)", "@{literal}", '""'] }
    - { at: array, where: anywhere, become: ["@{array}", "[]", "[...@{it}, ...@{node}]"] }
    - { at: object, where: anywhere, become: "{}" }
    - { at: literal, where: anywhere, text: "^(true|false)$", become: ["true", "false"] }
    - { at: name, become: ["0", "-1", "1.5", '""', "[]"] }
    - { at: number, become: amount, statement: ["const amount = @{integer};\n@{it}", "const amount = @{fraction};\n@{it}"] }

- id: special-number
  about: A number is NaN, negative zero or infinite.
  weight: 2
  steps:
    - { at: number, where: anywhere, become: ["@{special}", NaN] }
    - { at: name, become: "@{special}" }
    - { at: number, where: anywhere, all: every, become: [NaN, "-0"] }
    - { at: array, where: anywhere, become: "[NaN]" }
    - { at: argument, text: '^(["\d].*)$', become: NaN, outer: "((@{used}) => @{it})([NaN])" }

- id: nullish
  about: A value is null or undefined, which some operations tell apart and others refuse.
  weight: 2.5
  steps:
    - { at: literal, where: anywhere, become: "@{nullish}" }
    - { at: operand, become: "@{nullish}" }
    - { at: array, where: anywhere, become: "@{oddItems}" }

- id: falsy
  about: A value is falsy without being nullish, or truthy without being `true`.
  weight: 2
  steps:
    - { at: object, where: anywhere, become: "@{falsy}" }
    - { at: condition, become: ["@{falsy}", "2", '"text"', "[]"] }
    - { at: literal, where: anywhere, text: "^(true|false|null|undefined)$", become: ["0", '""', "2", '"text"'] }

- id: unicode
  about: A string holds a character outside ASCII, such as a surrogate pair.
  weight: 1.5
  steps:
    - { at: string, where: anywhere, become: ["@{unicode}", '"😀😀😀"'] }
    - { at: string, where: anywhere, text: *quoted, become: ["@{1}😀@{2}@{1}", "@{1}@{2}😀@{1}"] }
    - { at: { kind: number, inside: { kind: arguments } }, become: "0x1f600" }

- id: sparse-array
  about: An array has holes, or properties beside its items.
  weight: 1.5
  steps:
    - { at: array, where: anywhere, text: '^\[(.+)\]$', become: ["[, @{1}]", "[@{1}, , 7]", "new Array(2)"] }
    - { at: array, where: anywhere, become: "Object.assign(@{it}, { extra: 7 })", rare: true }

- id: other-collection
  about: A value is a Map, a Set, a typed array, a string or an array-like, where the fix assumes an array.
  weight: 5
  steps:
    - { at: array, where: anywhere, become: "@{collection}" }
    - { at: receiver, become: "@{collection}" }
    - { at: string, where: anywhere, become: ["[...@{it}]", "[@{it}]", "Buffer.from(@{it})"] }

- id: other-type
  about: An operand has another type than the fix assumes.
  weight: 4
  steps:
    - { at: number, where: anywhere, all: every, text: &whole '^\d+$', become: ["@{it}n", '"@{it}"', "new Date(@{it})"] }
    - { at: number, where: anywhere, text: *whole, become: ["@{it}n", '"@{it}"', "new Date(@{it})"] }
    - { at: { kind: number, inside: { kind: variable_declarator } }, where: anywhere, all: every, become: ["BigInt(@{it})", "String(@{it})", "new Date(@{it})"] }
    - { at: name, all: every, become: ["BigInt(@{it})", "String(@{it})"] }
    - { at: literal, where: anywhere, become: "@{ordinary}" }
    - { at: string, where: anywhere, become: ["Symbol(@{it})", "new RegExp(@{it})", "new Date(0)", "7"] }
    - { at: name, become: "@{ordinary}" }

- id: object-form
  about: An object inherits properties, has none to inherit, is frozen, or has unusual keys.
  weight: 2
  steps:
    - { at: object, where: anywhere, become: "@{oddObject}" }
    - { at: array, where: anywhere, become: "Object.freeze(@{it})" }
    - { at: *pair, become: ["@{it}, ...{ @{KEY}: 7 }", "...{ @{KEY}: 7 }, @{it}", "@{it}, @{KEY}: 7", "__proto__: { inherited: 1 }, @{it}", "get @{KEY}() { return @{VALUE}; }", "set @{KEY}(value) { console.log(value); }", "@{KEY}() { return super.toString(); }"] }

- id: coercion
  about: An object converts to a string and to a number in different ways, or wraps a primitive.
  rare: true
  weight: 0.7
  steps:
    - { at: name, become: &coerced ['({ valueOf: () => 1, toString: () => "text" })', "Object(@{it})"] }
    - { at: { any: [{ kind: number }, { kind: string }] }, where: anywhere, become: *coerced }

- id: same-method-name
  about: An object of the program's own class has a method or property with a built-in's name.
  rare: true
  weight: 1.5
  steps:
    - at: &owner
        not: { regex: '^(console|[A-Z]\w*)$' }
        inside: { kind: member_expression, field: object, has: { field: property, pattern: $METHOD } }
      become: custom
      program:
        - "class Custom {\n  @{METHOD}(...args) {\n    return [args.length];\n  }\n}\nconst custom = new Custom();\n@{it}"
    - { at: *owner, become: custom, program: "class Custom {\n  @{METHOD} = @{sample};\n}\nconst custom = new Custom();\n@{it}" }

- id: result-used
  about: The program uses the exact value or type of the flagged expression.
  weight: 2
  steps:
    - { at: operand, where: around, statement: "console.log(@{node});\n@{it}" }
    - { at: { kind: expression_statement, not: { regex: "^console" } }, where: around, text: "^(.*?);?$", become: "console.log(@{1});" }
    - { at: operand, where: around, statement: ["console.log(Object.keys(@{node}));\n@{it}", "console.log(Array.isArray(@{node}), typeof (@{node}));\n@{it}"] }

- id: optional-chain
  about: An optional chain stops early, and skips what follows it.
  weight: 3
  steps:
    - { at: *member, text: &dotted '^(.+[^?])\.(\w+)$', become: ["@{1}?.@{2}", "(@{1}?.@{2})"] }
    - { at: *member, text: *dotted, become: ["absent?.@{2}", "absent?.inner.@{2}"], program: "const absent = null;\n@{it}" }
    - { at: receiver, text: '^\w+$', become: ["absent?.@{it}", "(absent?.@{it})"], program: "const absent = null;\n@{it}" }
    - { at: arguments, become: "?.@{it}" }
    - { at: { kind: subscript_expression }, text: '^(\w+)(\[.*)$', become: ["@{1}?.@{2}", "null?.@{2}"] }

- id: duplicate
  about: Something occurs twice, or is already there when the fix adds it.
  steps:
    - { at: item, become: ["@{it}, @{node}", "@{it}, @{introduced}"] }
    - { at: statement, become: "@{it}\n@{node}" }
    - { at: atom, become: "@{flagged}" }

- id: operand-order
  about: The operands or branches are the other way round.
  weight: 2
  steps:
    - at: { kind: binary_expression, all: [{ has: { field: left, pattern: $LEFT } }, { has: { field: operator, pattern: $$OPERATOR } }, { has: { field: right, pattern: $RIGHT } }] }
      become: "@{RIGHT} @{OPERATOR} @{LEFT}"
    - { at: { pattern: $LEFT < $RIGHT }, become: "@{RIGHT} > @{LEFT}" }
    - { at: { pattern: $LEFT > $RIGHT }, become: "@{RIGHT} < @{LEFT}" }
    - { at: { pattern: "$TEST ? $YES : $NO" }, become: ["@{TEST} ? @{NO} : @{YES}", "!(@{TEST}) ? @{NO} : @{YES}"] }
    - { at: arguments, text: '^\((.+), ([^,]+)\)$', become: "(@{2}, @{1})" }

- id: neighbouring-form
  about: The code uses a sibling of the usual operator or method, or a longer chain.
  weight: 3
  steps:
    - { at: { regex: '^([=!]==?|[<>]=?)$', inside: &binary { kind: binary_expression } }, become: "@{comparison}" }
    - { at: { regex: '^([-+*/%|&^]|\*\*|<<|>>>?)$', inside: *binary }, become: "@{arithmetic}" }
    - { at: { regex: '^(&&|\|\||\?\?)$', inside: *binary }, become: ["@{logical}", "@{it} !", "@{it} @{used} @{node}", "&& 0 ||"] }
    - { at: { regex: '^[-+*/%|&?]*=$', inside: *assignment }, become: ["@{arithmetic}=", "@{logical}="] }
    - { at: { kind: update_expression }, text: '^(\w+)(\+\+|--)$', become: ["@{2}@{1}", "@{1} += 2"] }
    - { at: *binary, become: ["@{it} @{arithmetic} @{literal}", "@{literal} + @{it}", "1 + 2 + @{it}"] }
    - { at: { kind: property_identifier, not: { regex: "^log$" } }, become: "@{documented}" }
    - { at: { kind: new_expression }, text: '^new (.*)$', become: "@{1}" }
    - { at: { kind: new_expression }, text: '^(.*)\(\)$', become: ["@{1}", "(@{1})"] }
    - { at: { kind: call_expression }, text: "^[A-Z]", become: "new @{it}" }
    - { at: { kind: for_in_statement }, where: around, text: '^(.*?) of (.*)$', become: "@{1} in @{2}" }

- id: argument-form
  about: Arguments or items are spread, or are more or fewer than usual.
  weight: 3
  steps:
    - { at: argument, text: *unspread, become: ["...[@{it}]", "...@{it}", "...[], @{it}", "...[@{it}, @{node}]", "@{it},"] }
    - { at: arguments, text: '^\((.+), ([^,]+)\)$', become: "(@{1})" }
    - { at: arguments, text: '^\((.+)\)$', become: ["()", "(@{1}, 1)", "(@{1}, 2)", "(@{1}, @{sample})"] }
    - { at: arguments, text: '^\(\)$', become: ["(@{sample})", "(2)", "(...[2])"] }
    - { at: array, text: '^\[(.+)\]$', become: ["[...[@{1}]]", "[@{1},]", "[@{1}, ...[7, 8]]", "[[@{1}]]", "[3]"] }
    - { at: { kind: spread_element }, become: ["@{it}, 7", "7, @{it}", "...@{sample}"] }

# --- How strings, patterns and numbers are written

- id: string-content
  about: A string holds an escape sequence, or a character that is special in templates, patterns or replacements.
  weight: 3
  steps:
    - { at: string, text: *quoted, become: ["@{1}@{escape}@{2}@{1}", "@{1}@{2}@{escape}@{1}", "@{1}@{2}@{markup}@{1}", "@{1}@{markup}@{1}"] }
    - { at: string, where: anywhere, text: *quoted, become: ["@{1}@{2}@{markup}@{2}@{1}", '@{1}@{2}\n@{2}@{1}'] }
    - { at: { kind: escape_sequence }, become: ['\@{it}', '\\@{it}', "@{it}1", "@{it}@{node}", "@{escape}"] }

- id: quote-form
  about: A string holds a quote, or is written with other quotes or in several parts.
  weight: 2
  steps:
    - { at: string, text: *quoted, become: ["\"@{2}'\"", "'@{2}\"'", "@{1}@{2}`@{1}", "\"'@{2}\\\"\"", "'@{2}'", "`@{2}`", '@{it} + "b"', '"$" + "{" + @{it}'] }
    - { at: template, text: &templated '^`(.*)`$', become: ["`@{1}'`", '`@{1}"`', "`\"@{1}'`"] }

- id: template-literal
  about: A template holds escapes, line breaks or substitutions, or has a tag that reads its raw text.
  weight: 3
  steps:
    - { at: template, text: *templated, become: ["`@{1}@{templateText}`", "`@{templateText}@{1}`"] }
    - { at: string, where: around, text: *quoted, become: "`@{2}@{templateText}`" }
    - { at: template, become: ["String.raw@{it}", "tag@{it}"] }
    - { at: string, where: around, text: *quoted, become: ["String.raw`@{2}`", "tag`@{2}`"] }
    - { at: operand, where: around, become: "`${@{it}}`" }

- id: regex-form
  about: A pattern holds an escape, a class, an anchor or a quantifier.
  weight: 5
  steps:
    - { at: regex, text: &pattern '^/(.*)/(\w*)$', become: ["/@{1}@{regexAtom}/@{2}", "/@{regexAtom}@{1}/@{2}"] }
    - { at: regex, where: around, text: *pattern, statement: ['console.log(specimen.split(/@{1}|a@{regexAtom}/@{2}));', 'console.log(specimen.split(/@{regexAtom}/@{2}));'] }
    - { at: regex, text: '^/(.*[^\\]|)(\\.)(.*)$', become: ['/@{1}\@{2}@{3}', '/@{1}\\@{2}@{3}'] }
    - { at: { kind: string, inside: { kind: arguments, follows: { regex: "^RegExp$" } } }, text: *quoted, become: ["@{1}@{2}@{escape}@{1}", "@{1}@{2}/@{1}", '""', "String.raw`@{2}@{regexAtom}`"] }

- id: character-class
  about: A character class holds a dash, a caret, a bracket or a backslash, whose meaning depends on its place.
  weight: 5
  steps:
    - at: regex
      where: around
      text: *pattern
      statement: ["console.log(specimen.split(/[a@{classAtom}]/@{2}));", "console.log(specimen.split(/[@{classAtom}a]/@{2}));"]
    - { at: { kind: regex_pattern }, text: '^(.*\[.*?)(\].*)$', become: "@{1}@{classAtom}@{2}" }

- id: regex-flags
  about: A pattern has flags, which change what it matches or make it remember its position.
  weight: 3
  steps:
    - { at: regex, where: anywhere, text: *pattern, become: ["/@{1}/@{flags}", "/@{1}/@{2}i", "/@{1}/"] }
    - { at: regex, text: *pattern, become: pattern, statement: ["const pattern = /@{1}/g;\n@{it}\nconsole.log(pattern.lastIndex);", "const pattern = /@{1}/g;\npattern.lastIndex = 1;\n@{it}"] }
    - { at: regex, where: anywhere, text: *pattern, become: "/@{1}/g", program: "@{it}\nconsole.log(@{used}.lastIndex);" }
    - { at: regex, text: *pattern, become: ['"@{1}"', 'new RegExp("@{1}", identity("g"))'] }

- id: number-spelling
  about: A number is written in another base, with separators, an exponent or a bare point.
  weight: 1.5
  steps:
    - { at: number, text: *whole, become: ["0x@{it}", "0b1", "0o7", "@{it}_0", "@{it}.", "@{it}.0", "@{it}e0", "@{it}e21", "0XAB", "0xABn", "0xe0", "123456789012345678901234567890"] }
    - { at: number, text: '^\d*\.\d+$', become: ["@{it}0", "@{it}e10", "@{it}E-10", "@{it}_0", ".0", ".5", "5.", "0.0", "1.0e0"] }
    - { at: number, where: around, become: ["@{it}.toFixed(1)", "@{it} .toFixed(1)", '@{it}["toFixed"](1)', "(@{it}).toFixed(1)"] }
    - { at: receiver, become: ["1", "(1)", "1.0"] }
    - { at: string, text: '^(["''])([-+]?[\da-fA-F.]+)\1$', become: ['" @{2} "', '"-@{2}"', '"0@{2}"', '"0x@{2}"', '"@{2}_0"', '"@{2}9z"', '"@{2}.5"', '"@{2}e1"', '""', '"@{2}11111111111111111111111111111111111111111111111111111"'] }

# --- TypeScript

- id: type-assertion
  about: An operand has a type assertion, which binds loosely and cannot stand everywhere.
  weight: 3
  steps:
    - { at: operand, extensions: &typed [ts], become: ["@{it} as any", "(@{it} as any)", "@{it}!", "<any>@{it}", "@{it} satisfies unknown"] }
    - { at: target, extensions: *typed, become: ["(@{it} as any)", "@{it}!"] }
    - { at: arguments, extensions: *typed, become: "<any>@{it}" }

- id: type-form
  about: A type is a function, a union or another form that needs parentheses, or a declaration has type parameters.
  weight: 3
  steps:
    - { at: type, extensions: *typed, become: ["@{type}", "(@{type})", "@{it} | undefined", "(@{it})"] }
    - { at: parameters, extensions: *typed, become: ["<T,>@{it}", "@{it}: any", "@{it}: asserts this"] }
    - { at: parameters, extensions: *typed, text: *listed, become: ["(this: any, @{1})", "(@{1}, extra?: number)"] }
    - { at: { kind: identifier, inside: { kind: variable_declarator, field: name } }, extensions: *typed, become: ["@{it}: any", "@{it}!: any"] }

- id: typed-declaration
  about: A declaration is overloaded, merged or ambient, or has modifiers that make code.
  weight: 3
  steps:
    - { at: { kind: function_declaration }, where: around, extensions: *typed, text: '^function (\w+)', become: ["function @{1}(...args: any[]): any;\n@{it}", "@{it}\nnamespace @{1} {\n  export const extra = 1;\n}"] }
    - { at: *classMember, extensions: *typed, become: "@{modifier} @{it}" }
    - { at: { kind: required_parameter }, extensions: *typed, become: ["public @{it}", "readonly @{it}"], program: "@{it}\nconsole.log(new @{defined}(1, 2));" }
    - { at: statement, where: around, extensions: *typed, become: ["namespace Scope {\n  @{it}\n}", "namespace Scope {\n  export @{it}\n}\nconsole.log(Scope);", "declare @{it}", "export @{it}", "export default @{it}", "@{it}\ntype @{gone} = number;"] }
    - { at: { kind: import_specifier }, extensions: *typed, become: ["@{it}, type Shape", "type Shape, @{it}"] }

- id: enum-form
  about: An enum has computed, negative or string members, is merged, or is read as an object.
  weight: 5
  steps:
    - at: &enumMember { any: [{ kind: property_identifier }, { kind: enum_assignment }], inside: { kind: enum_body } }
      where: anywhere
      text: '^(\w+)'
      become: ["@{1} = @{integer}", "@{1} = @{fraction}", "@{1} = 1 << 2", '@{1} = "text"', '@{1} = "ab".length', "First = 5, Second = First, @{1}", '"a-b", @{1}']
      program: "@{it}\nconsole.log(@{defined});"
    - { at: { kind: enum_declaration }, where: around, text: 'enum (\w+)', become: ["@{it}\nconsole.log(@{1});", "@{it}\nenum @{1} {\n  Extra = 9,\n}\nconsole.log(@{1});", "const @{it}"] }

# --- Grammar and layout

- id: precedence
  about: An operand binds loosely, or the surroundings bind tightly.
  weight: 6
  steps:
    - { at: operand, become: ["@{loose}", "(@{loose})"] }
    - { at: operand, where: around, become: "@{tight}" }
    - { at: atom, become: ["-@{it}", "@{it} + 1", "@{it} || null"], outer: "@{tight}" }
    - { at: operand, become: ["(0, @{it})", "(holder.field = @{it})", "holder.field = @{it}"] }
    - { at: operand, where: around, become: ["new (@{it}).constructor()", "[...@{it}]", "@{it}()", "@{it}`a`", "class extends @{it} {}"] }

- id: parenthesised
  about: An operand is in parentheses of its own.
  weight: 2
  steps:
    - { at: expression, become: ["(@{it})", "((@{it}))"] }
    - { at: atom, all: every, become: "(@{it})" }
    - { at: { kind: identifier, regex: "^[A-Z]" }, become: "(@{it})" }

- id: statement-start
  about: A statement or an arrow's body would start with a brace, `function` or `class`.
  weight: 2
  steps:
    - { at: operand, become: "@{braced}", outer: ["(() => {\n  @{it};\n})()", "(() => @{it})()"] }
    - { at: operand, become: ["(@{braced})", "({})", "{}"] }
    - { at: operand, where: around, become: "(() => @{it})()" }
    - { at: operand, where: around, statement: ["@{node};\n@{it}", "(@{node});\n@{it}", "export default @{node};\n@{it}"] }

- id: restricted-position
  about: The code is in the head of a loop, where `in` and commas have other meanings.
  rare: true
  weight: 0.7
  steps:
    - { at: operand, become: '("a" in Object(@{it}))', outer: "(() => {\n  for (let first = @{it}; ; ) return first;\n})()" }
    - { at: operand, where: around, statement: ["for (let first = @{node}; false; );\n@{it}", "for (const first of @{node});\n@{it}"] }

- id: asi
  about: A line has no semicolon, so what starts the next one may continue it.
  weight: 4
  steps:
    - { at: operand, where: around, statement: ["console.log(\"before\")\n@{node}\n@{it}", "console.log(\"before\")\n@{node}.toString()\n@{it}"] }
    - { at: operand, become: "@{continuing}", outer: "(() => {\n  console.log(\"before\")\n  @{it}\n})()" }
    - { at: statement, where: around, become: ["console.log(\"before\")\n@{it}", "console.log(\"before\")\n@{it}\n@{continuingLine}", "@{it}\n@{continuingLine}"] }
    - { at: statement, where: around, text: "^(.*);$", become: ["@{1}\n@{continuingLine}", "@{1}\n;@{continuingLine}", "console.log(\"before\")\n@{1}\n;@{continuingLine}"] }
    # A statement inside the flagged code may come to stand at its start.
    - { at: action, become: "@{continuingLine}", program: "console.log(\"before\")\n@{it}" }
    - { at: blockStart, become: "{\n  @{continuingLine};", statement: "console.log(\"before\")\n@{it}" }
    - { at: block, where: around, text: '^(.*);\s*\}$', become: "@{1} }", statement: ["@{it}\n@{continuingLine}", "@{it} console.log(\"after\")"] }
    - { at: token, text: "^;$", where: anywhere, all: every, become: "" }

- id: word-operator
  about: An operand starts with a word, such as `typeof`, or with a sign that can join the one before it.
  weight: 2
  steps:
    - { at: name, all: same, become: ["typeof @{it}", "-@{it}", "+@{it}", "- -@{it}"] }
    - { at: operand, become: ["typeof @{it}", "(@{it} instanceof Object)", '("a" in Object(@{it}))', "/a/"] }
    - { at: operand, where: around, become: ["1-@{it}", "1+@{it}", "1/@{it}"], rare: true }

- id: token-fusion
  about: No space separates the flagged code from a keyword.
  weight: 1.5
  steps:
    - { at: expression, tight: true, become: ["(@{it})", "@{it}"] }
    - { at: operand, where: around, text: '^[\[({"''`/~!+-]', become: ["typeof@{it}", "(() => { return@{it}; })()"] }
    - { at: operand, where: around, text: '[\])}"''`/]$', become: ["@{it}in {}", "@{it}instanceof Object"] }
    - { at: operand, where: around, text: '^(\w+)(.+)$', become: ["typeof(@{1})@{2}", "(() => { return(@{1})@{2}; })()"] }
    - { at: token, text: "^ +$", become: "" }
    - { at: { kind: else_clause }, text: '^else \{\s*(.*)$', become: "else{@{1}" }

- id: line-break
  about: An expression spans several lines, where a line break may end a `return` or an arrow's head.
  weight: 2
  steps:
    - { at: expression, become: "(\n  @{it}\n)" }
    - { at: token, text: '^[^\s]', become: "\n  @{it}" }
    - { at: operand, become: ["\n  @{it}", "(\n  @{it}\n)", "// note\n  @{it}"], outer: "(() => {\n  return @{it};\n})()" }

- id: comment
  about: A comment sits inside or beside the flagged code.
  weight: 2
  steps:
    - { at: token, text: '^[^\s]', become: ["@{it} // note\n", "/* note */ @{it}", "/* a, (b) => { c; } */ @{it}"] }
    - { at: expression, become: ["( // note\n  @{it}\n)", "(@{it} // note\n)", "/* first\n  second */ @{it}"] }
    - { at: statement, become: ["@{it} // note", "// note\n@{it}"] }
    - { at: { kind: comment }, text: '^//(.*)$', become: ["@{it} */ a", "@{it}\n// more */", "/*@{1} */", "@{it}\\", "///@{1}"] }

- id: one-line
  about: Several statements share a line, or a block is empty.
  steps:
    - { at: statement, become: ["@{it} console.log(\"next\");", "console.log(\"first\"); @{it}", "@{it};"] }
    - { at: block, become: ["{}", ";", "{ @{it} }"] }
    - { at: token, text: '^\n$', all: every, become: " " }

- id: odd-white-space
  about: The file has unusual line ends or spaces, a byte-order mark, or wide characters before the flagged code.
  rare: true
  weight: 0.5
  steps:
    - { at: token, text: '^\n$', all: same, become: ["\r\n", "\r", "\u2028"] }
    - { at: token, text: "^ +$", become: ["\t", "\u00a0"] }
    - { at: program, program: ["\uFEFF@{it}", "#!/usr/bin/env node\n@{it}"] }
    - { at: statement, become: "/* é😀 */ @{it}" }
