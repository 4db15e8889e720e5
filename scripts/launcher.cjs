#!/usr/bin/env node
// The `fixhunt` command. It starts the bundle from bytecode, which V8 ignores if another version of it made that.
const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}/main.js`;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData: readFileSync(`${filename}.cache`) });
script.runInThisContext()(require, __filename, __dirname, (path) => import(path));
