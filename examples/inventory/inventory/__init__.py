"""A tiny stock list, for trying `fixhunt scan`."""
