try {
const items = [{ SizeError: RangeError }];
throw items.shift().SizeError();
} catch (error) { console.log(error.name); }
