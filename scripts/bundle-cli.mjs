// Builds the `fixhunt` command: the usage and `findings` as one compiled script, which starts in half the time that
// their modules take to load. Every other command, and the upgrade of an old store, is imported from dist/src
// when it runs.
import { chmodSync, copyFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

const otherCommands = {
  name: "other-commands",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/[\w-]+\.js$/ }, ({ kind, path }) =>
      kind === "dynamic-import" && path !== "../findings.js"
        ? { path: path.replace("..", "./src/cli"), external: true }
        : undefined,
    ),
};

const upgrade = {
  name: "upgrade",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/triage\/upgrade\.js$/ }, () => ({
      path: "./src/triage/upgrade.js",
      external: true,
    })),
};

const { outputFiles } = await build({
  entryPoints: ["src/cli/main.ts"],
  write: false,
  platform: "node",
  target: "node20",
  bundle: true,
  minify: true,
  define: { "import.meta.filename": "__filename", "import.meta.dirname": "__dirname" },
  plugins: [otherCommands, upgrade],
  legalComments: "eof",
  logLevel: "warning",
});

// A script cannot import, so the launcher lends it a function that can.
const body = outputFiles[0].text.replaceAll('import("./src/', 'importModule("./src/');
const source = `(function (require, __filename, __dirname, importModule) {${body}\n})`;
// Every function is compiled now. The flag is put back, as bytecode is taken only under the flags that it records.
setFlagsFromString("--no-lazy");
const script = new Script(source);
setFlagsFromString("--lazy");
writeFileSync("dist/main.js", source);
writeFileSync("dist/main.js.cache", script.createCachedData());
copyFileSync("scripts/launcher.cjs", "dist/fixhunt.cjs");
chmodSync("dist/fixhunt.cjs", 0o755);
