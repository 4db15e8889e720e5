import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Bubblewrap } from "../../src/sandbox/bubblewrap/bubblewrap.js";
import { findBubblewrap } from "../../src/toolchain/sandboxes/open.js";
import { projectWith } from "../support/projects.js";

const { bwrap, version } = await findBubblewrap(() => {});

describe.each([
  ["an overlay where there is one", version],
  ["a copy", "0.7.0"],
])("a project seen through %s", (_, claimed) => {
  test("is at its own path, fresh for each run, and gives back only what changed", async () => {
    const sandbox = new Bubblewrap(bwrap, claimed);
    const path = projectWith({ "a/packages/big": "installed", unlisted: "secret" }, "my project");
    const snapshot = projectWith({ "a/kept": "kept", "a/changed": "old" });
    const image = await sandbox.prepare({ mounts: [], project: { path, snapshot, shared: ["a/packages"] } });
    const script = "pwd; ls; cat a/changed a/packages/big; echo new > a/changed; echo new > made";
    for (const _run of [1, 2]) {
      const { stdout, files } = await sandbox.run(image, { argv: ["sh", "-c", script], collect: true });
      expect(String(stdout)).toBe(`${path}\na\noldinstalled`);
      expect([...files.keys()].sort()).toEqual(["a/changed", "made"]);
    }
    expect(readFileSync(join(snapshot, "a/changed"), "utf8")).toBe("old");
  });
});
