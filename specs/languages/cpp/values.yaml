lists:
  edgeNumber: ["0", "1", "-1", "2", "256", "0.5", "2u", "3000000000", "0x10", "010", "1'000", "2.5f", "'a'"]
  numberType: [unsigned, long, short, char, unsigned char, bool, double, float, long long]
  comparison: ["==", "!=", "<", "<=", ">", ">="]
  escape: ['\0', '\\', '\n', '\"', "'", '\x41', '\101', "%", "{}", ')\"', "é"]
  qualifier: [const, static, volatile, constexpr]
  container: [deque, list]

helpers:
  deque functional list map memory set string utility vector: "#include <@{name}>"
  initializer_list: "#include <initializer_list>"
  unique_ptr shared_ptr make_unique make_shared: "#include <memory>"
  multiset: "#include <set>"
  greater: "#include <functional>"
  move: "#include <utility>"
  puts printf: "#include <cstdio>"
  NAN: "#include <cmath>"
  SAME: "#define SAME(x) x"
  TWICE: "#define TWICE(x) ((void)(x), (x))"
  SPELLED: |
    #include <cstdio>
    #define SPELLED(x) (std::puts(#x), (x))
  logged: |
    #include <cstdio>
    template <class T> T &&logged(T &&value) {
      std::puts("evaluated");
      return static_cast<T &&>(value);
    }
  tick: |
    int ticks = 0;
    int tick() { return ++ticks; }
  shown: |
    #include <cstdio>
    template <class T> T &&shown(T &&value) {
      std::puts(__PRETTY_FUNCTION__);
      return static_cast<T &&>(value);
    }
  copied: "template <class T> T copied(T value) { return value; }"
  Noisy: |
    #include <cstdio>
    struct Noisy {
      int value;
      Noisy(int value = 0) : value(value) { std::puts("made"); }
      Noisy(const Noisy &other) : value(other.value) { std::puts("copied"); }
      Noisy &operator=(const Noisy &other) { value = other.value; std::puts("assigned"); return *this; }
      ~Noisy() { std::puts("destroyed"); }
      operator int() const { return value; }
    };
  Guard: |
    #include <cstdio>
    struct Guard {
      ~Guard() { std::puts("released"); }
    };
  Flag: |
    struct Flag {
      bool on;
      explicit operator bool() const { return on; }
    };
  Wrapped: |
    template <class T> struct Wrapped {
      T value;
      operator T() const { return value; }
    };
    template <class T> Wrapped(T) -> Wrapped<T>;

reductions:
  - { at: body, text: '^\{\s*\S[^]*\}$', become: "{}" }
  - { at: block, text: '^\{\s*([^;]*;)\s*\}$', become: "@{1}" }
  - { at: body, text: '^\{\n\s*([^\n#/]{1,60})\n\s*\}$', become: "{ @{1} }" }
  - { at: { any: [{ kind: preproc_ifdef }, { kind: preproc_if }] }, text: '^#[^\n]*\n(.*?)\s*#e', become: "@{1}" }
  - { at: { kind: call_expression, not: { inside: { kind: expression_statement } } }, become: "1" }
