puts "plain"
# ---
name = 'ab'
puts 'Hello, ' + name + '!'
# ---
name = 'ab'
puts "#{name}"
# ---
size = 2
puts "size #{size.to_s} of #{ size } and #{'a'} or #{3}"
# ---
@name = 'ab'
puts "Hello, #@name"
# ---
puts '%d items' % 2
# ---
puts sprintf('%s and %s', 1, 2)
# ---
puts format('%{size}', size: 2)
# ---
puts %q(plain), %Q(other)
# ---
p %w(a b), %i(a b), %W[a b]
# ---
p ?a, :"name", 'name'.to_sym
# ---
p ' a '.lstrip.rstrip
# ---
p 'ab'.split('')
# ---
p 'a/b' =~ /a\/b/
# ---
p 'a-b' =~ %r{a\-[b]}
# ---
puts $1 if 'ab' =~ /(a)/
# ---
p 'ab'.match?(/[aab]/)
# ---
p 1000000, 0XFF, 10e3
# ---
size = 4
p size % 2 == 0
p size > 0
# ---
size = 3
p size.to_f / 2.to_f
# ---
size = 3
p (size), (1 + 2)
total = (size)
p total
# ---
p 'a'.unpack('C').first
# ---
puts 'one ' +
     'two'
# ---
text = <<-TEXT
one
  two
TEXT
puts text
# ---
text = <<~'TEXT'
  one
  TEXT
puts text
# ---
File.open('notes.txt', 'w') { |file| file.write('ab') }
p File.open('notes.txt').read
# ---
STDOUT.puts 'ab'
# ---
p Integer('10'), '10'.to_i
