# Finds the library behind a rubocop executable, which is the first argument.

home = File.expand_path("../..", File.realpath(ARGV.shift))
own = Dir.glob("specifications/rubocop-[0-9]*.gemspec", base: home).first
Gem.use_paths(home, Gem.path) if own
gem "rubocop", *own&.slice(/\d.*(?=\.gemspec)/)
RUBOCOP_LIB = File.realpath(File.join(Gem.loaded_specs["rubocop"].full_gem_path, "lib"))
