size=1+2
p( size,size )
# ---
sizes = [ 1,2 , 3 ]
prices = {tea:1, :cake=>2}
p sizes[ 0 ], prices
# ---
[1].each{|size|p size}
# ---
size  =  2 ;p size;
# ---
p(1 .. 3)
p ! true
# ---
def double (size, by=2)

    size * by

  end
def half(size)
 size / 2
end
p double(2), half(2)
# ---
size = 2
if size > 1
    puts 'large'
  else
 puts 'small'
  end
# ---
size = 2
case size
  when 2
    puts 'two'
end
# ---
p [1, 2].
  map { |size| size * 2 }.
      sum
# ---
p(1,
    2,
 3,
)
# ---
sizes = [1,
    2,
]
prices = { tea: 1,
    cake:   2,
}
p sizes, prices
# ---
total = 1 +
        2 +
  3
p total
# ---
#note
size = 2# note


p size
# ---
=begin
note
=end
p 1
# ---
class Point

  attr_reader :size
  def show
    p secret
  end
private
  def secret
    1
  end

end
Point.new.show
# ---
def check(size)
  return 0 if size > 2
  size
end
p check(1)
# ---
begin
  p 1
  rescue StandardError
  p 2
end
# ---
double = -> (size) { size * 2 }
p double .call(2)
# ---
p 1
# no-eol
