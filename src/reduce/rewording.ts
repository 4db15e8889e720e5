import { groupBy, unique } from "../core/collections.js";
import type { Edit } from "../language/edit.js";
import type { Language } from "../language/language.js";
import { editsOf, formsOf, type Ground, type Site, sitesOf } from "../language/step.js";
import type { Rewording } from "../language/trait-spec.js";
import { Traits } from "../language/traits.js";
import type { Tree } from "../language/tree.js";

/** In a long program the others wait for a later step. */
const MAX_SITES = 40;

/** The ways in which some rewordings apply to a program. `own` are the sites of those that name none. */
export function rewordingsOf(tree: Tree, language: Language, rewordings: Rewording[], own: Site[] = []): Edit[][] {
  const ground: Ground = { language, tree, allows: () => true };
  const used = new Set(language.lexicon.names(tree.text));
  const withUses = (site: Site): Site => ({
    ...site,
    companions: tree.find("variable").filter(({ text, start }) => text === site.node.text && start !== site.node.start),
  });
  return rewordings.flatMap(({ names, at, ...rest }) => {
    const step = { ...rest, at: at ?? "program" };
    if (step.extensions && !step.extensions.includes(tree.extension)) return [];
    const matches = ({ node }: Site) => new RegExp(step.text ?? "", "s").test(node.text);
    const found = at ? sitesOf(step, ground) : own.filter(matches);
    const sites = step.all && !at ? found.slice(0, MAX_SITES).map(withUses) : found;
    // A rule may need an operand to recur, so its repeats also change together.
    const twins = [...groupBy(sites, ({ node }) => node.text).values()].flatMap(([first, ...others]) =>
      first && others.length > 0 && !at && !step.all ? { ...first, companions: others.map(({ node }) => node) } : [],
    );
    // Each text gets a name of its own, so that several of these can be made at once.
    const texts = unique(sites.map(({ node }) => node.text));
    const fresh = (site: Site) => names?.filter((name) => !used.has(name))[texts.indexOf(site.node.text)];
    return formsOf(step).flatMap((form) =>
      [...twins.slice(0, MAX_SITES), ...sites.slice(0, MAX_SITES)]
        .filter((site) => !names || fresh(site))
        .map((site) => editsOf(form, site, { fresh: fresh(site) ?? "" }, ground)),
    );
  });
}

/** Proposes ways to do without each unusual or awkward thing. They may make the program longer. */
export const plainerForms = (tree: Tree, language: Language): Edit[][] =>
  Traits.of(language)
    .in(tree)
    .flatMap(({ trait, sites }) => rewordingsOf(tree, language, trait.plainer ?? [], sites));
