try {
const items = [{ SizeError: RangeError }];
throw new items.shift().SizeError();
} catch (error) { console.log(error.name); }
