// Builds what a browser loads into dist/assets. Scripts are classic, as a page from file:// may not load modules.
import { build } from "esbuild";

await build({
  entryPoints: {
    app: "dashboard/browser/main.ts",
    theme: "dashboard/browser/theme.ts",
    style: "dashboard/styles/main.css",
    icon: "dashboard/styles/icon.svg",
    "inter-licence": "@fontsource-variable/inter/LICENSE",
    "jetbrains-mono-licence": "@fontsource-variable/jetbrains-mono/LICENSE",
  },
  loader: { ".woff2": "file", ".svg": "copy", "": "copy" },
  assetNames: "[name]",
  outdir: "dist/assets",
  format: "iife",
  bundle: true,
  minify: true,
  logLevel: "warning",
});
