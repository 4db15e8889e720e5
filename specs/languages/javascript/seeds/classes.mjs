class Tools { static grow(x) { return x + 1; } }
console.log(Tools.grow(1));
// ---
const Tools = class { static size = 1; static get name() { return "a"; } };
console.log(Tools.size, Tools.name);
// ---
export default class Tools { static size = 1; }
console.log(Tools.size);
// ---
class Box { static size = 1; static get() { return this.size; } }
console.log(Box.get());
// ---
class Base { size = 1; static get() { return 1; } }
class Box extends Base { static get() { return super.get() + 1; } }
console.log(Box.get());
// ---
class Box {
  constructor() { this.size = 1; }
}
console.log(new Box());
// ---
class Box {
  size;
  constructor(name) { this.size = "small"; this.name = name; }
}
console.log(new Box("a"));
// ---
class Box { constructor() {} }
console.log(new Box);
// ---
class Base { constructor(size) { this.size = size; } }
class Box extends Base { constructor(...args) { super(...args); } }
console.log(new Box(1));
// ---
class Box { ["size"] = 1; ["grow"]() { return 2; } static ["make"]() { return 3; } }
console.log(new Box().size, new Box().grow(), Box.make());
// ---
class Box {
  size = 1;
  grow() { return this.size + 1; };
}
console.log(new Box().grow());
// ---
class Box { #spare = 1; size = 2; }
console.log(new Box().size);
// ---
class Box {
  size = 1;
  later() { const that = this; return [1].map((x) => x + that.size); }
}
console.log(new Box().later());
// ---
class small_box { size = 1; }
console.log(new small_box().size);
