import fc from "fast-check";
import { expect, it } from "vitest";
import { pack, unpack } from "../../src/sandbox/archive.js";

it("drops names that would leave the folder", () => {
  const names = ["./../a", ".//etc/a", "./a/../../b", "./kept"];
  expect([...unpack(pack(names.map((name) => [name, "x"]))).keys()]).toEqual(["kept"]);
});

it("never returns more bytes than a damaged archive holds", () => {
  const damage = fc.array(fc.tuple(fc.nat(2047), fc.nat(255)), { maxLength: 200 });
  fc.assert(
    fc.property(damage, fc.nat(4096), (changes, length) => {
      const archive = pack([
        ["./a", "a"],
        [`./${"b".repeat(150)}`, "b"],
      ]);
      for (const [at, byte] of changes) archive[at] = byte;
      const contents = [...unpack(archive.subarray(0, length)).values()];
      expect(Buffer.concat(contents).length).toBeLessThanOrEqual(length);
    }),
  );
});
