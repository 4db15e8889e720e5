const a = 1, b = 2;
if (a !== b) // note
console.log("reached");
else console.log("same");
console.log("done");
