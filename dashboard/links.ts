/** Where each page and file is. A static site has the server's layout, with relative addresses. */
export class Links {
  /** `root` ends in a slash. */
  constructor(
    readonly root: string,
    readonly isStatic: boolean,
  ) {}

  start = () => this.root + (this.isStatic ? "index.html" : "");
  signIn = () => this.page("sign-in");
  asset = (name: string) => `${this.root}assets/${name}`;
  findings = (query: Record<string, string | undefined> = {}) => this.page("findings") + search(query);
  runs = (before?: number) => this.page("runs") + search({ before: before?.toString() });
  run = (id: number) => this.page(`runs/${id}`);
  runFile = (id: number, name: string) => `${this.root}runs/${id}/${segment(name)}`;
  breakFile = (run: number, id: string, name: string) => `${this.root}runs/${run}/breaks/${segment(id)}/${name}`;
  /** With `run`, the finding as that run showed it. */
  finding = (id: string, run?: number) => this.page(findingPath(id, run));
  findingFile = (id: string, name: string, run?: number) => `${this.root}${findingPath(id, run)}/${segment(name)}`;

  private page(path: string): string {
    return this.root + path + (this.isStatic ? ".html" : "");
  }
}

const segment = encodeURIComponent;

const findingPath = (id: string, run?: number) => `${run === undefined ? "" : `runs/${run}/`}findings/${segment(id)}`;

function search(query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export const SERVED = new Links("/", false);
