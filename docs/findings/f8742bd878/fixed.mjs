[...null?.items];
