names = "a"
for index, name in enumerate(names):
    for name in [0]:
        print(names[index])
