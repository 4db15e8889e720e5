enum Color { Green }
Color.at(1);
