import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadProjectSpec } from "../../src/language/project.js";
import { clone } from "../../src/scan/project/git.js";
import { Repository } from "../../src/scan/project/repository.js";
import { takeSnapshot } from "../../src/scan/project/snapshot.js";
import { openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { scratchFolder } from "../report/scratch.js";
import { PATIENCE, processesWith } from "../sandbox/support.js";
import { gitIn, projectWith } from "../support/projects.js";
import { host } from "../support/subjects.js";

const MIB = 2 ** 20;

/** An HTTPS server on loopback that git trusts. With no repository, it never answers. */
async function gitServer(repository?: string) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratchFolder(), name));
  await execa`openssl req -x509 -newkey ed25519 -nodes -keyout ${key} -out ${cert} -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1`;
  vi.stubEnv("GIT_SSL_CAINFO", cert);
  vi.stubEnv("no_proxy", "127.0.0.1");
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    if (!repository) return;
    const isFirst = request.method === "GET";
    response.setHeader("content-type", `application/x-git-upload-pack-${isFirst ? "advertisement" : "result"}`);
    if (isFirst) response.write("001e# service=git-upload-pack\n0000");
    const git = spawn("git", ["upload-pack", "--stateless-rpc", ...(isFirst ? ["--advertise-refs"] : []), repository]);
    request.pipe(git.stdin);
    git.stdout.pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { server, url: `https://127.0.0.1:${server.address().port}/repository` };
}

/** Zeros cost neither side time or disk. */
function repositoryOf(mebibytes: number): string {
  const root = projectWith({ zeros: Buffer.alloc(MIB) });
  gitIn(root, "init");
  const blob = gitIn(root, "hash-object", "-w", "zeros");
  const entries = Array.from({ length: mebibytes }, (_, at) => ["--cacheinfo", `100644,${blob},${at}`]);
  gitIn(root, "update-index", "--add", ...entries.flat());
  gitIn(root, "commit", "-m", "Zeros");
  return root;
}

test("a visitor's repository may have 500 MiB", async () => {
  const cloneOf = async (mebibytes: number) =>
    clone((await gitServer(repositoryOf(mebibytes))).url, join(scratchFolder(), "clone"), host.signal, true);
  await cloneOf(499);
  await expect(cloneOf(501)).rejects.toThrow("It is larger than 500 MiB.");
});

test("a clone from a server that stalls can be stopped, and leaves no process", async () => {
  const { server, url } = await gitServer();
  const aborter = new AbortController();
  server.on("request", () => aborter.abort());
  await expect(clone(url, join(scratchFolder(), "clone"), aborter.signal, true)).rejects.toThrow("Cannot clone");
  await vi.waitUntil(() => processesWith(url).length === 0, PATIENCE);
});

test("an ignored folder is copied up to 5,000 files and 256 MiB", async () => {
  const files = Array.from({ length: 5000 }, (_, at) => [`many/${at}`, ""]);
  const root = projectWith({ ".gitignore": "many\nlarge\n", "large/a": "", ...Object.fromEntries(files) });
  const shared = async () => {
    const repository = await Repository.open(root, undefined, scratchFolder(), host);
    return takeSnapshot(repository, loadProjectSpec("python"), false).shared;
  };
  truncateSync(join(root, "large/a"), 256 * MIB);
  expect(await shared()).toEqual([]);
  for (const folder of ["many", "large"]) writeFileSync(join(root, folder, "more"), "x");
  expect(await shared()).toEqual(["large", "many"]);
});

test.each([
  ["echo fetching; sleep 600", { seconds: 1 }, "did not finish in 1 s:\nfetching"],
  ["yes", { outputBytes: MIB }, "printed over 1 MiB"],
])("a set-up step that passes a limit names it: %s", async (script, limits, message) => {
  const project = { path: scratchFolder(), snapshot: scratchFolder(), shared: [] };
  const setup = { argv: ["sh", "-c", script], limits };
  await expect((await openSandbox(host)).prepare({ mounts: [], project, setup })).rejects.toThrow(message);
});
