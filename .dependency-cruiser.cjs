/** dashboard/ and the folders of src/, top first. A module may import from its own row and from the rows below. */
const LAYERS = [
  ["cli", "server", "dashboard"],
  ["jobs"],
  ["hunt", "scan"],
  ["triage", "report"],
  ["generate", "reduce"],
  ["screen", "oracle"],
  ["changes", "identity"],
  ["linter", "language"],
  ["toolchain"],
  ["sandbox", "services", "store"],
  ["core"],
];

const inside = (folders) => `^(${folders.map((name) => (name === "dashboard" ? name : `src/${name}`)).join("|")})/`;

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...LAYERS.slice(1).map((layer, index) => ({
      name: `no-import-up-from-${layer.join("-")}`,
      severity: "error",
      from: { path: inside(layer) },
      to: { path: inside(LAYERS.slice(0, index + 1).flat()) },
    })),
    // A folder with no row would escape the rules above.
    { name: "no-import-from-unlisted-folder", severity: "error", from: { pathNot: inside(LAYERS.flat()) }, to: {} },
    {
      name: "no-import-of-unlisted-folder",
      severity: "error",
      from: {},
      to: { path: "^src/", pathNot: inside(LAYERS.flat()) },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
