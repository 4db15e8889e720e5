switch (2) {
    case 0: {
        function f() {}
    }
    case 2:
        f;
}
