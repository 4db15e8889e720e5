const a = 1, b = 2;
if (a === b) // note"same"; else 
console.log();
