import os


def read_stock(path):
    counts = {}
    with open(path, "r") as file:
        for line in file:
            name, count = line.split(',')
            counts[name] = int(count)
    return counts


def restock(path, amount):
    """Adds a delivery line for each item that has run out."""
    with open(path, "r+") as file:
        for line in file.readlines():
            name, count = line.split(",")
            if int(count) == 0:
                file.write(f"{name},{amount}\n")
                file.flush()


def describe(name, count):
    if count > 0:
        return "{}: {} left".format(name, count)
    else:
        return "{} is sold out".format(name)
