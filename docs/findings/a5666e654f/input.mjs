const value = null;
console.log(value?.items.slice());
