sources: { cpp: cpp, cc: cpp, cxx: cpp, h: cpp, hh: cpp, hpp: cpp, hxx: cpp }
tests:
  - "**/{test,tests,unittest,unittests,third_party,extern,external,_deps,CMakeFiles}/**"
  - "**/{test,tests,test_*,*_test,*_tests,*_unittest,*.test}.*"
environments: []
caches: []
path: []
env: {}
plant: "#error {message}"
trivia: { kind: comment }
