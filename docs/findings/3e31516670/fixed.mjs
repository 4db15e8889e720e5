if (2 > 5) "big";
else if (2 > 3) "medium"; else "small"
``
