def area(size):
    """
    Return the area.
    """
    return size * size
print(area(2))
# ---
def area(size):

    """Return the area."""

    return size * size
print(area(2))
# ---
class Point:
    """A point."""
    size = 1
print(Point.size)
# ---
class Point:

    """A point."""

    size = 1
print(Point.size)
# ---
def area(size):
    """Return the area.
    The size is one side."""
    return size * size
print(area(2))
# ---
def area(size):
    """Return the area.


    The size is one side.
    """
    return size * size
print(area(2))
# ---
def area(size):
    """Return the area.

The size is one side.
"""
    return size * size
print(area(2))
# ---
def area(size):
    """Return the area.

        The size is one side.
        """
    return size * size
print(area(2))
# ---
def area(size):
    """ Return the area. """
    return size * size
print(area(2))
# ---
def area(size):
    """return the area"""
    return size * size
print(area(2))
# ---
def area(size):
    '''Return the area.'''
    return size * size
print(area(2))
# ---
'Print a greeting.'
print("hello")
# ---
class Point:
    "A point."
print(Point.__name__)
# ---
def split(text):
    """Split on \t."""
    return text.split("\t")
print(split("a\tb"))
# ---
def area(size):
    """Return the area.

        Args:
            size: One side.

    Returns:
        The area.
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Returns
        -------
    int
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    returns:
        The area.
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Parameters:
    ----------
    size : int
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Parameters
    size : int
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Parameters

    ----------
    size : int
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Parameters
    ----
    size : int
    Returns
    -------

    int
    """
print(area(2))
# ---
def area(size):
    """Return the area.

    Args
        size: One side.
    """
print(area(2))
