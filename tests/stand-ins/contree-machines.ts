import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  closeSync,
  copyFileSync,
  existsSync,
  mkdtempSync,
  openSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Duplex } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { promisify } from "node:util";
import { atLeast } from "../../src/core/version.js";
import { NOBODY } from "../../src/sandbox/launcher.js";
import { findBubblewrap } from "../../src/toolchain/sandboxes/open.js";

const FD = { report: 3, lifeline: 4, firstFile: 5 };

/** Process 1: runs the command, or kills it when the lifeline closes, and reports its status and all CPU time. */
const INIT = `{ read -r _ <&${FD.lifeline}; while :; do kill -KILL -1; sleep 0.01; done; } >&- 2>&- ${FD.report}>&- &
exec 9>&2 2>&-
env -i "$@" 2>&9 9>&- ${FD.report}>&- ${FD.lifeline}<&-
{ echo $?; times; } >&${FD.report}`;

/** Every imported image is this machine's /usr under an otherwise empty system. */
const BASE = `mkdir -p usr proc dev etc/alternatives root; mkdir -m 1777 tmp; : >etc/ld.so.cache
for name in bin sbin lib lib64; do ln -s usr/$name $name; done
echo 'nobody:x:${NOBODY}:${NOBODY}::/nonexistent:/usr/sbin/nologin' >etc/passwd; echo '127.0.0.1 localhost' >etc/hosts`;

/** A machine has one user, who owns every file. This leaves to it only what root would leave to others. */
const AS_ROOT_LEFT_IT = "find . -mindepth 1 ! -type l ! -perm -o+w -exec chmod u-w {} +";

interface Boot {
  argv: string[];
  env: Record<string, string>;
  cwd: string;
  uid: number;
  gid: number;
  hostname: string;
  stdin: Buffer;
  files: { path: string; mode: string; source: string }[];
  keep: boolean;
  /** Aborting kills the machine. */
  signal: AbortSignal;
}

/** Bubblewrap sandboxes that play VMs, and folders that play their images. None ever has a network. */
export async function openMachines() {
  const folder = mkdtempSync(join(tmpdir(), "fixhunt-contree-"));
  // Root would own the host's device nodes, and the cached bubblewrap may lie where only root can reach it.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  const found = await findBubblewrap(() => {});
  const bwrap = found.bwrap.startsWith("/usr/") ? found.bwrap : join(folder, "bwrap");
  if (bwrap !== found.bwrap) copyFileSync(found.bwrap, bwrap);
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const shell = (script: string, ...args: string[]) =>
    promisify(execFile)("sh", ["-ec", script, "sh", ...args], { cwd: folder, ...owner });
  const remove = (path: string) => shell('chmod -Rf u+rwX "$1" || :; rm -rf "$1"', path);

  async function importImage(): Promise<string> {
    const image = randomUUID();
    await shell(`umask 022; mkdir "$1"; cd "$1"; ${BASE}; ${AS_ROOT_LEFT_IT}`, image);
    return image;
  }

  function store(content: Buffer): string {
    const path = join(folder, randomUUID());
    writeFileSync(path, content);
    chmodSync(path, 0o644);
    return path;
  }

  async function boot(image: string, { argv, env, cwd, uid, gid, hostname, stdin, files, keep, signal }: Boot) {
    const copy = keep || !atLeast(found.version, "0.11") ? randomUUID() : undefined;
    if (copy) await shell('cp -a "$1" "$2"', image, copy);
    const args = [
      ...["--unshare-all", "--unshare-user", "--as-pid-1", "--uid", `${uid}`, "--gid", `${gid}`],
      ...["--hostname", hostname, ...(uid === 0 ? ["--cap-add", "CAP_DAC_OVERRIDE"] : [])],
      ...(copy ? ["--bind", join(folder, copy), "/"] : ["--overlay-src", join(folder, image), "--tmp-overlay", "/"]),
      ...["/usr", "/etc/alternatives", "/etc/ld.so.cache"].filter(existsSync).flatMap((it) => ["--ro-bind", it, it]),
      ...["--proc", "/proc", "--dev", "/dev", "--dir", cwd, "--chdir", cwd],
      ...files.flatMap(({ path, mode }, index) => [
        ...["--dir", dirname(path)],
        ...["--perms", mode, "--file", `${FD.firstFile + index}`, path],
      ]),
      ...["--", "/bin/bash", "--norc", "-c", INIT, "init"],
      ...Object.entries(env).map(([name, value]) => `${name}=${value}`),
      ...argv,
    ];
    const sources = files.map(({ source }) => openSync(source, "r"));
    const stdio = [...Array<"pipe">(FD.firstFile).fill("pipe"), ...sources];
    const child = spawn(bwrap, args, { stdio, env: {}, cwd: "/", detached: true, ...owner });
    for (const source of sources) closeSync(source);
    const pipe = (fd: number) => child.stdio[fd] as Duplex;
    for (const fd of [0, FD.lifeline]) pipe(fd).on("error", () => {});
    pipe(0).end(stdin);
    const kill = () => pipe(FD.lifeline).destroy();
    // A kill before the command has begun would miss it, so the lifeline's watcher keeps at it.
    if (signal.aborted) kill();
    signal.addEventListener("abort", kill);
    const [stdout, stderr, report] = await Promise.all([
      buffer(pipe(1)),
      buffer(pipe(2)),
      text(pipe(FD.report)),
      once(child, "exit"),
    ]);
    kill();
    if (!report) throw new Error(`the machine did not boot: ${stderr}`);
    const times = [...report.matchAll(/(\d+)m([\d.]+)s/g)].map(
      ([, minutes, rest]) => Number(minutes) * 60 + Number(rest),
    );
    const [user = 0, system = 0] = times.slice(2);
    if (copy && keep && uid === 0) await shell(`cd "$1"; ${AS_ROOT_LEFT_IT}`, copy);
    if (copy && !keep) await remove(copy);
    return { status: Number.parseInt(report, 10), stdout, stderr, user, system, image: keep ? copy : undefined };
  }

  return {
    importImage,
    store,
    boot,
    pathIn: (image: string, path: string) => join(folder, image, join("/", path)),
    close: async () => void (await remove(folder)),
  };
}
