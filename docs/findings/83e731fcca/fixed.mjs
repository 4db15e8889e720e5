const ready = 2;
switch (ready) {
    case 0: {
        function f() {}
    }
    case 2:
        console.log(f);
}
