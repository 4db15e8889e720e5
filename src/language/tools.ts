import type { Host } from "../core/host.js";
import type { Platform } from "../toolchain/guest.js";
import { installTool } from "../toolchain/install.js";
import type { LanguageSpec } from "./spec.js";

/** Some of a language's `tools`, installed. */
interface Tools {
  /** What {name} and {name.modules} stand for. */
  variables: Record<string, string>;
  mounts: string[];
}

/** The tools that these arguments name. */
export const toolsIn = ({ tools = {} }: LanguageSpec, argv: string[]) =>
  Object.entries(tools)
    .filter(([id]) => argv.includes(`{${id}}`))
    .map(([id, tool]) => ({ id, ...tool }));

export async function installToolsIn(
  spec: LanguageSpec,
  argv: string[],
  note: Host["note"],
  platform?: Platform,
): Promise<Tools> {
  const tools: Tools = { variables: {}, mounts: [] };
  for (const { id, version, install } of toolsIn(spec, argv)) {
    const { bin, mounts, modules = "" } = await installTool({ id, version, isHelper: true }, install, note, platform);
    Object.assign(tools.variables, { [id]: bin, [`${id}.modules`]: modules });
    tools.mounts.push(...mounts);
  }
  return tools;
}
