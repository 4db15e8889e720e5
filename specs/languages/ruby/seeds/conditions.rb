ready = false
puts 'wait' if !ready
# ---
ready = true
puts 'go' unless !ready
# ---
size = 3
if size > 2
  puts 'large'
end
# ---
size = 3
unless size > 2
  puts 'small'
else
  puts 'large'
end
# ---
size = 3
label = if size > 2 then 'large' else 'small' end
puts label
# ---
size = 3
if size > 2
  label = 'large'
else
  label = 'small'
end
puts label
# ---
size = 3
if size > 1
  if size < 5
    puts 'middle'
  end
end
# ---
size = 3
if size > 5
  puts 'large'
else
  if size > 2
    puts 'middle'
  else
    puts 'small'
  end
end
# ---
size = 3
p(size > 2 ? true : false)
# ---
name = 'ab'
p(name ? name : 'none')
# ---
name = 'ab'
p(name && name.upcase)
# ---
name = 'ab'
puts name.upcase if name
# ---
name = nil
name = 'ab' unless name
p name
# ---
name = nil
name = name ? name : 'ab'
p name
# ---
name = 'ab'
p(name == nil)
p(name != nil)
# ---
size = 3
puts 'yes' if size > 1 and size < 5
# ---
size = 3
p((not size > 5))
# ---
size = 3
puts 'three' if 3 == size
# ---
size = 3
puts 'some' if size == 1 || size == 2 || size == 3
# ---
size = 3
if (size > 2)
  puts 'large'
end
# ---
size = 3
puts(!(size > 2) ? 'small' : 'large')
# ---
size = 3
case
when size > 2
  puts 'large'
else
  puts 'small'
end
# ---
kind = :b
if kind == :a
  puts 1
elsif kind == :b
  puts 2
elsif kind == :c
  puts 3
end
# ---
size = 3
if size > 2
  puts 'large'
  puts 'done'
else
  puts 'small'
  puts 'done'
end
# ---
size = 3
if size > 2
  puts 'large'
else
  nil
end
# ---
size = 3
case size
when 3; puts 'three'
when 4 then
  puts 'four'
end
# ---
size = 3
if size > 2; puts 'large' else puts 'small' end
# ---
size = 3
puts(size > 1 ? (size > 2 ? 'a' : 'b') : 'c')
