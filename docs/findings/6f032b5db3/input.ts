enum Color { Green }
console.log(Color[1]);
