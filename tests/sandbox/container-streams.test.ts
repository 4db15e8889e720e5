import { once } from "node:events";
import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { splitAt } from "../../src/sandbox/container/streams.js";

it.each([1, 2, 3, 5, 100])(
  "finds every mark in chunks of %i bytes, and loses no byte that only looks like one",
  async (size) => {
    const parts = ["a<m", "", "<<ma", "b<mar"];
    const chunks = parts.join("<mark>").match(new RegExp(`.{1,${size}}`, "g")) ?? [];
    const stream = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
    const seen: string[] = [];
    splitAt(Buffer.from("<mark>"), stream, (bytes, marks) => {
      seen[marks] = `${seen[marks] ?? ""}${bytes}`;
    });
    await once(stream, "end");
    expect(seen).toEqual(parts);
  },
);
