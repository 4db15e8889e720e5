try {
throw new [{ SizeError: RangeError }].shift().SizeError();
} catch (error) { console.log(error.name); }
