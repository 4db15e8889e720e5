import { type Static, Type } from "@sinclair/typebox";
import { Argv, Closed, Dictionary, Pattern } from "../core/schema.js";
import { loadLanguageFile, TreeRule } from "./spec.js";

const Names = (description: string) => Type.Array(Type.String(), { description });

export const ProjectSpecSchema = Closed(
  {
    sources: Dictionary(Type.String(), "The extensions of source files, each with the one whose grammar reads it."),
    manifest: Type.String({ description: "A glob of the files that mark a project as one of this language." }),
    tests: Names("Globs of tests and of the files that configure them. They are never fixed."),
    testProgram: Type.Optional(Pattern("What shows that a file with `test` anywhere in its name is a test.")),
    inlineTests: Type.Optional(Pattern("Lines of a source file that are a test. They are never fixed.")),
    environments: Names("Names of folders that hold installed packages. They are shown to tests, and not copied."),
    caches: Names("Names of folders that could hide a change. Tests never see them."),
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
    trivia: Type.Object({}, { description: "An ast-grep rule for nodes that do not count in a syntax tree." }),
    probes: Type.Optional(
      Closed(
        {
          recorder: Type.String({ description: "Defines what the probes call: it creates a file in {folder}." }),
          expression: Type.String({ description: "Wraps an operand, @{it}, to record {number}." }),
          statement: Type.String({ description: "Records {number}, before another statement." }),
          declaration: Type.Optional(
            Type.String({ description: "Records {number} on loading, where a file cannot hold a bare statement." }),
          ),
          operands: TreeRule,
          anchors: TreeRule,
        },
        { description: "How to see whether tests run a piece of code; `operands` and `anchors` may take each kind." },
      ),
    ),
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
