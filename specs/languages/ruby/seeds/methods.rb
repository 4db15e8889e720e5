def double(size)
  return size * 2
end
p double(2)
# ---
def double size
  result = size * 2
  result
end
p double(2)
# ---
def answer()
  42
end
p answer()
# ---
def double(size); size * 2; end
p double(2)
# ---
def report(size)
  if size > 1
    puts 'large'
    puts size
  end
end
report(2)
# ---
def parse(text)
  begin
    Integer(text)
  rescue ArgumentError => error
    error.class
  end
end
p parse('a')
# ---
size = Integer('a') rescue 0
p size
# ---
begin
  raise RuntimeError, 'bad'
rescue
  puts 'rescued'
end
# ---
begin
  fail ArgumentError.new('bad')
rescue ArgumentError => e
  puts e.message
end
# ---
def pick(first, second)
  first
end
p pick(1, 2)
# ---
[[1, 2]].each { |first, second| p first }
# ---
def each_size
  [1, 2].each { |size| yield size }
end
each_size { |size| p size }
# ---
def total(*args, &block)
  [1, 2].sum(*args, &block)
end
p total(1)
# ---
double = lambda { |size| size * 2 }
p double.(2)
# ---
double = ->(size) do
  size * 2
end
p double.call(2)
# ---
double = Proc.new { |size| size * 2 }
p double.call(2)
# ---
class Point
  def initialize(size)
    @size = size
  end

  def size
    @size
  end

  def double
    self.size * 2
  end
end
p Point.new(2).double
# ---
class Point
  attr_reader :size
  attr_writer :size
  attr_reader :name
end
point = Point.new
point.size = 2
p point.size
# ---
class Point
  def Point.origin
    0
  end
end
p Point::origin
# ---
class Point < Struct.new(:size)
  def double
    size * 2
  end
  alias_method :twice, :double
end
p Point.new(2).twice
# ---
module Sizes
  extend self

  def small
    1
  end
end
p Sizes.small
# ---
module Shapes
end

class Shapes::Point
  SIZES = [1, 2]
  NAME = :point.freeze
end
p Shapes::Point::SIZES
# ---
size = 2
p size.kind_of?(Integer)
p size.class == Integer
# ---
def sizes
  @all ||= [1, 2]
end
p sizes
# ---
def find(size)
  return nil if size > 2

  size
end
p find(3)
