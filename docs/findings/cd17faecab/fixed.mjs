for (let key in key) key;
