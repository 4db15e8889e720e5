for (var key in key) key;
