items = [3, 1, 2]
p items.map { |item| item.to_s }
# ---
items = [3, 1, 2]
p items.collect { |item| item * 2 }
# ---
items = [3, 1, 2]
p items.sort.first
p items.sort_by { |item| -item }.last
# ---
items = [3, 1, 2]
p items.sort_by { |item| item }
# ---
items = [3, 1, 2]
p items.size == 0
p items.length > 0
# ---
items = [3, nil, 2]
p items.reject { |item| item.nil? }
# ---
items = [3, 1, 2]
p !items.any? { |item| item > 2 }
# ---
items = [3, 1, 2]
p [items.min, items.max]
# ---
items = [3, 1, 2]
p items[1..-1]
# ---
items = [3, 1, 2]
p items * ','
# ---
items = [3, 1, 2]
totals = items.inject({}) do |all, item|
  all[item] = item * 2
  all
end
p totals
# ---
words = %w[ab cd]
p words.select { |word| word.match?(/a/) }
# ---
p ['ab', 'cd', 'ef']
p [:ab, :cd, :ef]
# ---
prices = { :tea => 1, :cake => 2 }
p prices.has_key?(:tea)
# ---
prices = { tea: 1, cake: 2 }
prices.keys.each { |name| p name }
# ---
prices = { tea: 1, cake: 2 }
p prices.map { |name, price| [name, price * 2] }.to_h
# ---
prices = { tea: 1, cake: 2 }
p prices.each_with_object({}) { |(name, price), all| all[name.to_s] = price }
# ---
prices = { tea: 1, cake: 2 }
p prices.reject { |name, _price| name == :tea }
# ---
prices = { tea: 1 }
p prices.fetch(:cake) { 0 }
# ---
p Hash[[[1, 2], [3, 4]]]
# ---
items = Array.new
prices = Hash.new
p items, prices
# ---
first, second = 1, 2
p first, second
# ---
first = 1
second = 2
held = first
first = second
second = held
p first, second
# ---
first, second, _ = [1, 2, 3]
p first, second
# ---
items = *[1, 2]
p(*[1, 2], items)
# ---
for item in [1, 2] do
  p item
end
# ---
[1, 2, 3].each do |item|
  if item > 1
    p item
    p item * 2
    p item * 3
  end
end
# ---
(1..3).each { puts 'again' }
# ---
count = 0
while true
  count = count + 1
  break if count > 2
end
p count
# ---
count = 0
while !(count > 2) do
  count += 1
end
p count
# ---
count = 0
begin
  count += 1
end while count < 3
p count
# ---
[1, 2].each { |item|
  p item
}
# ---
[1, 2].each do |item| p item end
# ---
items = [3, 1]
items = items.concat([2])
p items
