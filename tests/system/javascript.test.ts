import { containment } from "../language/containment.js";
import { subjectFor } from "../support/subjects.js";

const { runner } = await subjectFor("complexity/useArrowFunction", "biome");

containment(
  () => runner,
  (text) => ({ text: `const fs = require("fs"), child = require("child_process");\n${text}`, extension: "cjs" }),
  {
    neighbour: (name) => `child.execFileSync("true");
if (fs.existsSync("left") || !new ArrayBuffer(2 ** 26)) throw new Error();
for (const folder of [".", "/tmp", "/dev/shm"]) fs.writeFileSync(folder + "/${name}", "x".repeat(9000));
console.log("${name}");`,
    loop: "for (;;) {}",
    fillProcesses: (seconds) =>
      `child.execSync("while :; do sleep ${seconds} & done", { stdio: "ignore", shell: "sh" });`,
    shell: (script) => `child.execSync(${JSON.stringify(script)}, { stdio: "inherit" });`,
    fillMemory: "for (Buffer.kept = []; ; ) Buffer.kept.push(new ArrayBuffer(2 ** 26));",
    flood: (stream) => `for (;;) process.${stream}.write("x".repeat(1e5));`,
    more: {
      "writes to the descriptor of stdout": 'fs.writeSync(1, "[null,null]\\n");',
    },
  },
);
