import { statSync } from "node:fs";
import picomatch from "picomatch";
import type { Variables } from "../core/template.js";
import type { Image, RunRequest, Sandbox } from "../sandbox/sandbox.js";
import type { Installation } from "../toolchain/installation.js";
import { type Warming, withWarmCache } from "../toolchain/warm.js";
import type { LinterSpec } from "./spec.js";

interface Place {
  sandbox: Sandbox;
  image: Image;
}

type Setup = Place & Installation & Pick<Warming, "note" | "signal"> & { spec: LinterSpec; runtime: Installation };

const places = new WeakMap<Setup, Map<string, Promise<Place>>>();

/** Where a rule's commands run. A linter keys its cache by its config, so each rule that needs one has its own. */
export function placeFor(
  setup: Setup,
  rule: string,
  variables: Variables,
  needs: Pick<RunRequest, "files" | "env">,
): Place | Promise<Place> {
  const { spec, bin, runtime } = setup;
  const { warm } = spec;
  if (!warm || !rule || !picomatch.isMatch(rule, warm.rules)) return setup;
  const open = async () => {
    const mounts = [...setup.mounts, ...runtime.mounts];
    const [title, build] = [`${spec.id} for ${rule}`, [statSync(bin).mtimeMs, runtime]];
    const sandbox = await withWarmCache(setup.sandbox, warm.cache, {
      ...setup,
      title,
      build,
      mounts,
      variables,
      needs,
    });
    return { sandbox, image: await sandbox.prepare({ mounts }) };
  };
  const known = places.get(setup) ?? new Map<string, Promise<Place>>();
  const place = known.get(rule) ?? open();
  places.set(setup, known.set(rule, place));
  return place;
}
