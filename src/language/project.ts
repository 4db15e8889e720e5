import { type Static, Type } from "@sinclair/typebox";
import { Argv, Closed, Dictionary, Pattern } from "../core/schema.js";
import { InstallSchema } from "../toolchain/installation.js";
import { loadLanguageFile, TreeRule } from "./spec.js";

const Names = (description: string) => Type.Array(Type.String(), { description });

const Rule = (description: string) => Type.Object({}, { description: `An ast-grep rule for ${description}` });

const Clues = Type.Array(
  Closed({
    file: Type.String({ description: "A path or glob." }),
    pattern: Type.Optional(Pattern("What it must hold.")),
  }),
  { description: "Signs that a project uses it." },
);

const Role = Type.Union([Type.Literal("types"), Type.Literal("linter")]);

const Tool = Closed({
  program: Type.String({ pattern: "^[a-z][a-z0-9-]*$" }),
  clues: Clues,
  spare: Type.Optional(
    Closed(
      {
        version: Type.String({ description: "For a project that pins none." }),
        install: InstallSchema,
        command: Type.String({ description: "For sh. {folder} is where it was installed." }),
      },
      { description: "A copy for a project that uses it and has not installed it." },
    ),
  ),
});
/** A program that a project runs on its own code. */
export type Tool = Static<typeof Tool>;

const Checker = Closed({
  ...Tool.properties,
  role: Role,
  defaults: Names(
    "Arguments, for a project that writes out no call of it. The first with which it works are used. {packages} are the top folders with changed sources, and {top} makes one call for each top folder.",
  ),
  statuses: Type.Array(Type.Integer(), { description: "The exit statuses of a check that worked." }),
  problem: Pattern("One problem in its output, with the groups `file`, `line` and `code`."),
});
export type Checker = Static<typeof Checker>;

const Formatter = Closed({
  ...Tool.properties,
  writing: Type.String({ description: "Arguments that make it format the paths after them in place." }),
  styleOptions: Type.Optional(Pattern("The options to take over from a call that the project writes out.")),
});

const Probes = Closed(
  {
    header: Type.Optional(Type.String({ description: "Goes after the comments that open the file." })),
    recorder: Type.String({
      description:
        "Goes before the first statement, which is on {line}, and defines what the probes call: it creates a file in {folder}. {unit} is a number of this file's own, and {last} that of its last probe.",
    }),
    footer: Type.Optional(Type.String({ description: "The part of the recorder that goes at the end of the file." })),
    expression: Type.String({ description: "Wraps an operand, @{it}, to record {number}." }),
    statement: Type.String({
      description: "Records {number}, before another statement. One that ends in `;` shares that statement's line.",
    }),
    declaration: Type.Optional(
      Type.String({ description: "Records {number} on loading, where a file cannot hold a bare statement." }),
    ),
    constant: Type.Optional(
      Closed({ rule: TreeRule, statement: Type.String() }, { description: "Code that needs another `statement`." }),
    ),
    operands: Rule("the expressions that can be wrapped."),
    anchors: Rule("the statements that can have another before them."),
    branches: Type.Optional(Rule("the bodies that are one statement, and need a block to take a probe.")),
    branch: Type.Optional(Type.String({ description: "That block, of {statement} and @{it}. By default, braces." })),
    braces: Type.Optional(Rule("the blocks in braces, which can take a probe even when they are empty.")),
    lazy: Rule("the other code that may not run when the code around it does. Only a probe inside it speaks for it."),
    functions: Rule("functions with their decorators. A change to one counts as run only when it is called."),
    results: Type.Optional(Rule("the statements that end a block and whose place no probe can take.")),
    sealed: Type.Optional(
      Type.Array(
        Closed({
          rule: TreeRule,
          wholly: Type.Optional(Type.Boolean({ description: "Whether the blocks inside it cannot be either." })),
          why: Type.String({ description: "A sentence for the user." }),
        }),
        { description: "Code that cannot be measured." },
      ),
    ),
  },
  { description: "How to see whether a piece of code runs." },
);
export type Probes = Static<typeof Probes>;

export const ProjectSpecSchema = Closed(
  {
    sources: Dictionary(Type.String(), "The extensions of source files, each with the one whose grammar reads it."),
    manifest: Type.String({ description: "A glob of the files that mark a project as one of this language." }),
    tests: Names("Globs of tests and of the files that configure them. Their fixes are tested after the others."),
    data: Names("Globs of files that tests read as samples, or that belong to another project. They are never fixed."),
    stubs: Type.Optional(Names("Globs of files that only declare types, and never run.")),
    testProgram: Type.Optional(Pattern("What shows that a file with `test` anywhere in its name is a test.")),
    inlineTests: Type.Optional(Pattern("Lines of a source file that are a test. They are never fixed.")),
    environments: Names("Names of folders that hold installed packages. They are shown to tests, and not copied."),
    caches: Names("Names of folders that could hide a change. Tests never see them."),
    cacheFiles: Type.Optional(Names("Globs of files among the installed packages that tools rewrite after any edit.")),
    installedCopy: Type.Optional(
      Type.String({
        description: "A glob of where, in one of the environments, the package {name} has its file {path}.",
      }),
    ),
    path: Names("Folders of the project to put on PATH."),
    env: Dictionary(Type.String(), "For the tests. {root} is the scanned folder."),
    testSwitches: Type.Optional(
      Closed(
        {
          file: Type.String(),
          project: Pattern("Its first group is the project's name, in letters and digits."),
          pattern: Pattern("Its first group is the name of an option that turns the tests on. It may hold {project}."),
          argument: Type.String({ description: "Turns on the option {name}." }),
        },
        { description: "For the build. A linter's script gets them in FIXHUNT_TEST_SWITCHES." },
      ),
    ),
    beforeSetup: Type.Optional(Argv("Makes an environment for --setup to install into, where there is none.")),
    buildDependencies: Type.Optional(
      Argv("Fills the language's warm cache with what the project imports, once for a scan. It runs none of its code."),
    ),
    packageCache: Type.Optional(
      Closed(
        { variable: Type.String(), probe: Argv("Arguments that make the interpreter print where it is.") },
        { description: "The user's folder of downloaded packages, and the variable that names it. Tests can read it." },
      ),
    ),
    plant: Type.String({ description: "A line that makes loading its file fail with the text {message}." }),
    trivia: Rule("nodes that do not count in a syntax tree, though their children do."),
    docstrings: Type.Optional(Rule("documentation that is part of the syntax tree.")),
    annotations: Type.Optional(Rule("type annotations, with their punctuation.")),
    imports: Rule("the statements that only import."),
    prologue: Type.Optional(Rule("statements that are directives, and are read as comments are.")),
    directives: Closed(
      {
        program: Pattern("Comments that change how the file is built or run."),
        types: Type.Optional(Pattern("Comments that a type checker obeys.")),
        linter: Pattern("Comments that a linter obeys."),
        other: Pattern("Comments that some other tool obeys, such as one that measures coverage."),
      },
      { description: "Each is sought in a comment, in any letter case." },
    ),
    load: Type.Optional(
      Closed(
        {
          argv: Argv(
            "Imports the file that is added as its last argument. The last line on stderr says why it failed.",
          ),
          extensions: Names("The files that it can import."),
        },
        { description: "How to import one module alone." },
      ),
    ),
    checkers: Type.Optional(Type.Array(Checker, { description: "Type checkers, and linters that have no spec." })),
    formatters: Type.Optional(
      Type.Array(Formatter, { description: "Those that the project uses are run, in this order." }),
    ),
    probes: Type.Optional(Probes),
  },
  { title: "fixhunt projects of a language" },
);
export type ProjectSpec = Static<typeof ProjectSpecSchema>;

const loaded = new Map<string, ProjectSpec>();

export function loadProjectSpec(id: string): ProjectSpec {
  const spec = loaded.get(id) ?? loadLanguageFile(ProjectSpecSchema, id, "project.yaml");
  loaded.set(id, spec);
  return spec;
}
