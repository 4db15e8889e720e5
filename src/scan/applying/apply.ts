import { join } from "node:path";
import { unique } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import type { ScanReport } from "../../core/scan.js";
import { Repository } from "../project/repository.js";
import { Checkout } from "./checkout.js";
import { type Contents, patchedFiles, readFrom } from "./contents.js";
import { type Intent, Journal } from "./journal.js";
import { stepsOf } from "./steps.js";
import { isReplaced, replace, restore, stage, swapOf, tidy } from "./swap.js";

interface Applied {
  files: string[];
  hunks: number;
  /** The subject of each commit that was made. */
  commits: string[];
}

/** Keeps an apply that got to its end, undoes any other, and clears up after both. Gives whether it was kept. */
async function settle(repository: Repository, { swaps, committing }: Intent): Promise<boolean> {
  const git = committing && { ...committing, checkout: await Checkout.open(repository) };
  const isComplete = git ? await git.checkout.hasCommitted(git.base, git.files) : swaps.every(isReplaced);
  if (!isComplete) swaps.forEach(restore);
  swaps.forEach(tidy);
  if (!isComplete) await git?.checkout.unstage(git.files);
  new Journal(repository.root).end();
  return isComplete;
}

/** The folder to apply a patch to, with nothing left in it of an apply that was killed. */
export async function openForApply(folder: string, scratch: string, host: Host): Promise<Repository> {
  const repository = await Repository.open(folder, undefined, scratch, host);
  const intent = new Journal(repository.root).abandoned();
  if (!intent) return repository;
  const isComplete = await settle(repository, intent);
  host.note(`The last apply was killed ${isComplete ? "after it had made all its changes" : "midway, and is undone"}.`);
  return Repository.open(folder, undefined, scratch, host);
}

/** Replaces all the files and then does `finish`, or else leaves everything as it was. */
async function replaceAll(
  repository: Repository,
  patched: Contents,
  committing?: Intent["committing"] & { finish: () => Promise<void> },
): Promise<void> {
  const changes = [...patched].map(([file, bytes]) => ({ swap: swapOf(join(repository.root, file), bytes), bytes }));
  const intent = { swaps: changes.map(({ swap }) => swap), committing };
  new Journal(repository.root).begin(intent);
  try {
    for (const { swap, bytes } of changes) stage(swap, bytes);
    intent.swaps.forEach(replace);
    await committing?.finish();
  } catch (cause) {
    throw new SetupError(`Nothing was applied: ${(cause as Error).message}`, { cause });
  } finally {
    await settle(repository, intent);
  }
}

/** Applies all of a scan's verified patch to the tree that was scanned, or none of it. */
export async function applyScan(
  repository: Repository,
  report: ScanReport,
  commit: boolean,
  signal: AbortSignal,
): Promise<Applied> {
  const patch = report.patches.verified;
  if (!patch) throw new SetupError(`The last scan of ${repository.name} offered no verified patch.`);
  if (repository.fingerprint() !== report.fingerprint) {
    throw new SetupError(
      `${repository.name} has changed since it was scanned, so the patch is no longer verified. Scan it again.`,
    );
  }
  const hunks = report.hunks.filter(({ verified }) => verified);
  const patched = await patchedFiles(repository, patch);
  const files = [...patched.keys()];
  if (!commit) {
    signal.throwIfAborted();
    await replaceAll(repository, patched);
    return { files, hunks: hunks.length, commits: [] };
  }

  // The formatter may take a file's hunks back, and the patch then leaves it out.
  const touched = unique([...files, ...hunks.map(({ file }) => file)]);
  const checkout = await Checkout.open(repository);
  await checkout.assertCommittable(touched);
  const steps = stepsOf(report.tool.id, hunks, readFrom(repository.root, touched), patched);
  const commits = await checkout.prepare(steps, repository.scratch, signal);
  signal.throwIfAborted();
  await replaceAll(repository, patched, { base: commits.base, files, finish: () => checkout.advance(commits, files) });
  return { files, hunks: hunks.length, commits: commits.subjects };
}
