import { fieldsOf, type Job, type Package } from "./workspaces.js";

/** These jobs, each after those that turbo.json makes it depend on. Undefined if one is unknown or the root's. */
export function withPrerequisites(jobs: Job[], { members, tasks }: Package): Job[] | undefined {
  const taskOf = ({ member, script }: Job) => tasks[`${member.name}#${script}`] ?? tasks[script];
  if (!jobs.every(taskOf)) return undefined;
  let needsRoot = false;
  const named = (names: string[], script: string) =>
    members.filter(({ name }) => names.includes(name)).map((member) => ({ member, script }));
  const jobsFor = (member: Package, task: string): Job[] => {
    const [name = "", script] = task.split("#");
    needsRoot ||= name === "//";
    if (script) return named([name], script);
    return task.startsWith("^") ? named(member.needs, task.slice(1)) : [{ member, script: task }];
  };
  const seen = new Set<string>();
  const inOrder = (job: Job): Job[] => {
    const key = `${job.member.folder}#${job.script}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const earlier = [fieldsOf(taskOf(job)).dependsOn ?? []].flat().flatMap((task) => jobsFor(job.member, String(task)));
    return [...earlier.flatMap(inOrder), job];
  };
  const ordered = jobs.flatMap(inOrder);
  return needsRoot ? undefined : ordered;
}
