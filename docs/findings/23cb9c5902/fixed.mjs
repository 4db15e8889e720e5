const a = 1, b = 2;
if (a === b) // noteconsole.log("same"); else 
console.log("reached");
console.log("done");
