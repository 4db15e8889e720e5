sources: { cpp: cpp, cc: cpp, cxx: cpp, h: cpp, hh: cpp, hpp: cpp, hxx: cpp }
manifest: "{CMakeLists.txt,meson.build,compile_commands.json}"
tests:
  - "**/{test,tests,unittest,unittests,third_party,extern,external,_deps,CMakeFiles}/**"
  - "**/{test,tests,test_*,*_test,*_tests,*_unittest,*.test}.*"
testProgram: '\bmain\s*\(|#\s*include.*\b(gtest|catch2?|doctest|boost/test)\b'
environments: []
caches: []
path: []
env: {}
plant: "#error {message}"
trivia: { kind: comment }
