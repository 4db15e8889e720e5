import { createHash } from "node:crypto";
import { join } from "node:path";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import { cacheFolder } from "../../core/paths.js";
import type { Contree } from "../../services/contree/contree.js";
import { ServiceError } from "../../services/failure.js";
import { FD, WORKING_FOLDER } from "../launcher.js";
import { DEFAULT_LIMITS, type Project } from "../sandbox.js";
import { EXCHANGE_FOLDER, type Job, type Machines } from "./machines.js";
import type { Meter } from "./meter.js";
import { mountParcel, projectParcel } from "./parcels.js";

const LIMITS = { ...DEFAULT_LIMITS, seconds: 600 };
const UNPACK = "tar --extract --ignore-zeros --no-same-owner --read-full-records --file=-";
/** GNU tar refuses an input of no bytes. */
const END_OF_ARCHIVE = Buffer.alloc(1024);

/** Run as root, with the mounts as its arguments. Tools may lie under a private folder such as /root. */
const ADD_MOUNTS = `mkdir -p ${WORKING_FOLDER} ${EXCHANGE_FOLDER}; chmod 777 ${WORKING_FOLDER} ${EXCHANGE_FOLDER}
${UNPACK}
for path; do [ -e "$path" ] || mkdir -p "$path"; chmod -R a+rX,go-w "$path"; done`;

/** Run as root: makes a folder that anyone may fill. */
const ADD_FOLDER = 'mkdir -p "$1"; chmod 777 "$1"';

/** Lets every user pass through the folders above each argument. */
const OPEN_WAYS = `for path; do while path=\${path%/*}; [ "$path" ]; do chmod a+x "$path"; done; done`;

/** Linters obey .gitignore only where they see a .git. It prints the time after which a file counts as changed. */
const ADD_PROJECT = `${UNPACK}; mkdir -p .git
find . -type f -newermt now -exec touch {} +
date +%s.%N; sleep 0.02`;

/** The service's own name for an image, which it may have already, such as "gcc:14". */
const tagOf = (reference: string) => reference.replace(/^docker\.io\/(library\/)?/, "").replace(/[^\w:/.-]/g, "-");

/** As Docker reads it: a name with no host is on Docker Hub. */
function inFull(reference: string): string {
  if (/^([^/]*[.:][^/]*|localhost)\//.test(reference)) return reference;
  return `docker.io/${reference.includes("/") ? "" : "library/"}${reference}`;
}

/** Builds the images that runs fork from: a base, then the tools, then a project. */
export class Images {
  readonly #made = new Map<string, Promise<string>>();

  constructor(
    private readonly client: Contree,
    private readonly machines: Machines,
    private readonly meter: Meter,
    private readonly host: Host,
  ) {}

  /** Only an image of nothing but installed linters is tagged, and so found again by later commands. */
  async withMounts(reference: string, mounts: string[]): Promise<string> {
    const base = await this.#once(reference, () => this.#base(inFull(reference)));
    const input = Buffer.concat([...mounts.map(mountParcel), END_OF_ARCHIVE]);
    const script = `${ADD_MOUNTS}\n${OPEN_WAYS}`;
    const digest = createHash("sha256")
      .update(JSON.stringify([base, script, mounts]))
      .update(input);
    const tag = `fixhunt/tools:${digest.digest("hex").slice(0, 32)}`;
    const isTaggable = mounts.every((path) => path.startsWith(join(cacheFolder(), "tools/")));
    return this.#once(tag, async () => {
      const known = isTaggable && (await this.client.imageTagged(tag, this.host.signal));
      if (known) return known;
      if (mounts.length > 0) this.host.note("Preparing the remote sandbox's image");
      const { image } = await this.#step({ image: base, cwd: "/", input, asRoot: true }, script, mounts);
      if (isTaggable) await this.client.tag(image, tag, this.host.signal);
      return image;
    });
  }

  async withProject(tools: string, project: Project): Promise<{ image: string; since: number }> {
    const { path } = project;
    const empty = { image: tools, cwd: "/", input: Buffer.alloc(0), asRoot: true };
    const opened = await this.#step(empty, `${ADD_FOLDER}\n${OPEN_WAYS}`, [path]);
    const input = Buffer.concat([projectParcel(project), END_OF_ARCHIVE]);
    const { image, stdout } = await this.#step({ image: opened.image, cwd: path, input }, ADD_PROJECT, []);
    return { image, since: Number(stdout) };
  }

  async #base(reference: string): Promise<string> {
    const { signal, note } = this.host;
    const tag = tagOf(reference);
    const known = await this.client.imageTagged(tag, signal);
    if (known) return known;
    note(`Importing ${reference} into the remote sandbox`);
    const importing = () => this.client.importImage(reference, tag, signal);
    const { result } = await this.meter.pay(await this.meter.flatRate(), "import", importing);
    if (!result?.image) throw new ServiceError(`importing ${reference} gave no image`);
    return result.image;
  }

  async #step(job: Pick<Job, "image" | "cwd" | "input" | "asRoot">, script: string, args: string[]) {
    const argv = [
      "/bin/sh",
      "-ec",
      `umask 022; echo started >&${FD.report}\n${script}\necho 0 >&${FD.report}`,
      "sh",
      ...args,
    ];
    const { signal } = this.host;
    const { outcome, image } = await this.machines.run({ ...job, purpose: "prepare", argv, limits: LIMITS, signal });
    if (outcome.status === 0 && image) return { image, stdout: `${outcome.stdout}` };
    throw new SetupError(`Could not prepare the remote sandbox's image: ${outcome.complaints || "it took too long"}`);
  }

  /** A failure is not remembered. */
  #once(key: string, make: () => Promise<string>): Promise<string> {
    const made = this.#made.get(key) ?? make();
    this.#made.set(key, made);
    made.catch(() => this.#made.delete(key));
    return made;
  }
}
