import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";

test("a joined timeout fires after a garbage collection", async () => {
  const script = `const { joined } = await import(${JSON.stringify(packagePath("dist/src/core/host.js"))});
    const signal = joined(new AbortController().signal, AbortSignal.timeout(100));
    setTimeout(gc, 10);
    setTimeout(() => console.log(signal.aborted), 200);`;
  expect((await execa(process.execPath, ["--expose-gc", "--input-type=module", "-e", script])).stdout).toBe("true");
});
