// Builds the `fixhunt` command: the usage and `findings` as one CommonJS file, which starts in half the time that
// their modules take to load. Every other command is imported from dist/src when it runs.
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

await build({
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/fixhunt.cjs",
  platform: "node",
  target: "node20",
  bundle: true,
  minify: true,
  define: { "import.meta.filename": "__filename", "import.meta.dirname": "__dirname" },
  plugins: [otherCommands],
  legalComments: "eof",
  logLevel: "warning",
});
