try {
throw [{ SizeError: RangeError }].shift().SizeError();
} catch (error) { console.log(error.name); }
