items = [2, 3]
print(items[1:1])
