enum Color { Green }
console.log(Color.at(1));
