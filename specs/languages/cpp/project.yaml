sources: { cpp: cpp, cc: cpp, cxx: cpp, h: cpp, hh: cpp, hpp: cpp, hxx: cpp }
manifest: "{CMakeLists.txt,meson.build,compile_commands.json}"
tests:
  - "**/{test,tests,unittest,unittests}/**"
  - "**/{test,tests,test_*,*_test,*_tests,*_unittest,*.test}.*"
data: ["**/{third_party,extern,external,_deps,CMakeFiles}/**"]
testProgram: '\bmain\s*\(|#\s*include.*\b(gtest|catch2?|doctest|boost/test)\b'
environments: []
caches: []
path: []
env: {}
# A library's tests are often off, so that those who include it do not build them.
testSwitches:
  file: CMakeLists.txt
  project: '^[ \t]*project\s*\(\s*"?(\w+)'
  pattern: '^[ \t]*(?:cmake_dependent_)?option\s*\(\s*(?!(?:\w+_)?(?:no|not|skip|disable|without|exclude)_)((?:{project}_|(?:\w+_)?(?:build|with|enable)_)?(?:unit_?)?test(?:s|ing)?)\s+"[^"]*"\s*(?:\)|(?:off|false|no|0)\b)'
  argument: -D{name}=ON
plant: "#error {message}"
trivia: { kind: comment }
imports: { kind: preproc_include }
directives:
  program: 'falls?[ -]?thr(ough|u)'
  linter: 'NOLINT'
  other: 'clang-format (on|off)|IWYU pragma|[LG]COVR?_EXCL|cppcheck-suppress'
formatters:
  - { program: clang-format, clues: [{ file: .clang-format }], writing: -i }
