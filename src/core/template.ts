export type Variables = Record<string, string | string[]>;

const PLACEHOLDER = /\{([a-z][\w.]*)\}/gi;

/** Fills `{name}` placeholders. Braces around anything but a known name stay, so a template may hold JSON or code. */
export const fill = (template: string, variables: Variables): string =>
  template.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(variables, name) ? String(variables[name]) : whole,
  );

/** Fills a command. An argument that is only a list's placeholder becomes that list's items. */
export const fillArgv = (argv: string[], variables: Variables): string[] =>
  argv.flatMap((argument) => {
    const value = /^\{\w+\}$/.test(argument) ? variables[argument.slice(1, -1)] : undefined;
    return Array.isArray(value) ? value : fill(argument, variables);
  });

export const fillValues = (templates: Record<string, string> = {}, variables: Variables): Record<string, string> =>
  Object.fromEntries(Object.entries(templates).map(([name, template]) => [name, fill(template, variables)]));
