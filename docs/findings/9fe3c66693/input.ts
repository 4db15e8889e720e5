enum Color { Green }
Color[1];
