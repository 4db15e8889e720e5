const items = [ 1,2 ,3 ];
console.log( items[ 0 ] );
// ---
const items = [1,
  2, 3
];
console.log(items);
// ---
const box = {
  a: 1, b: 2,
};
console.log(box);
// ---
const box = {a : 1
  , b:2};
console.log(box);
// ---
const grow = (x)=>
  x+1;
console.log (grow(1));
// ---
function show(x){console.log(x)}
show(1)
// ---
const size = 1
if(size)
{
console.log(size)
}
else{ console.log(0) }
// ---
const text = "a".
  toUpperCase() .trim().concat("b").repeat(2);
console.log(text);
// ---
function add(a,
  b) { return a + b; }
console.log(add(
  1, 2));
// ---
function* walk() { yield*[1]; }
console.log(... walk());
// ---
const size = 1;
console.log(size);
// ---
﻿const size = 1;
console.log(size);
// ---
const size = 1;
console.log(size);
// no-eol
// ---
const size  =  1;   



console.log(size);;
// ---
const size = 1 ;let next = 2
;console.log(size, next);
// ---
const a = 1, b = 2;
const total = a
  + b;
console.log((total), (a * b) + 1, typeof (a));
// ---
const ready = true;
const size = ready ?
  1 :
  2;
console.log(size);
// ---
const ready = true;
if (ready)
	console.log("go");
// ---
function get() {

  const size = 1;
  return (size);
}
console.log(get());
// ---
let size = 1;
size ++;
console.log(- size, ! size, typeof(size), void(0));
// ---
const name = "a";
console.log(`${ name }`, String.raw `b`);
// ---
function nothing() { }
class Empty {
}
console.log(nothing(), new Empty(), { });
// ---
const box = { size: 1 };
console.log(box
  .size);
// ---
const box = { a: 1,
  b: 2 };
const {
  a } = box;
console.log(a, {
});
