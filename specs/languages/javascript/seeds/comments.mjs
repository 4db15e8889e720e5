//the size
const size = 1;
/*the result*/
console.log(size);
// ---
// The size of the box
// in whole units
const size = 1;
console.log(size); // shown once
// ---
/* The size
   of the box */
const size = 1;
console.log(size);
// ---
// The size of the box is kept in whole units so that it can be shown without
// any rounding.

const size = 1;
console.log(size);
// ---
// See http://example.org/sizes
console.log(1);
// ---
/** */
function grow(x) { return x + 1; }
console.log(grow(1));
// ---
/*
 * @param {number} x the size
 */
function grow(x) { return x + 1; }
console.log(grow(1));
// ---
/**
 @param x - the size
 ** @returns {number}
 */
function grow(x) { return x + 1; }
console.log(grow(1));
// ---
/**
 * @param {number} x
 * @param {number} y the step
 */
function grow(x, y) { return x + y; }
console.log(grow(1, 2));
// ---
/* tslint:disable */
const size = 1;
console.log(size); // tslint:disable-line
// ---
/**
 *
 */
const size = 1;
console.log(size);
