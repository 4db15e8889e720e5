class Box { }
"before"
new Box()
