"""Which tests a run is to hold."""


def chooser(report):
    """Gives a function that says whether to run the test with this name and full name."""
    only, without = _names(report + ".only"), _names(report + ".without") or ()
    return lambda name, full_name: (only is None or name in only) and full_name not in without


def _names(path):
    try:
        with open(path, encoding="utf-8") as file:
            return set(file.read().split("\n"))
    except FileNotFoundError:
        return None
