console.log(/^a/.test(undefined));
