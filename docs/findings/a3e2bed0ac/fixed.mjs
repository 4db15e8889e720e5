console.log(undefined.startsWith('a'));
