null?.items.slice();
