import { basename } from "node:path/posix";
import { unique } from "../../core/collections.js";

/** The packages that are imported for a program that uses them. The warm build cache holds these. */
const PACKAGES = (
  "bufio bytes cmp context errors fmt io iter maps math os path/filepath reflect regexp slices sort strconv " +
  "strings sync sync/atomic time unicode unicode/utf8 unsafe"
).split(" ");

/** Others that a fix may bring in. */
const RARER_PACKAGES = (
  "crypto/tls database/sql encoding/base64 encoding/binary encoding/hex encoding/json go/constant io/fs log log/slog " +
  "math/big math/bits math/rand net net/http net/netip net/url os/exec os/signal path runtime syscall testing unicode/utf16"
).split(" ");

const INERT = /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'/g;
const HEAD = /^(package \w+.*\n)((?:\s*import (?:\([^)]*\)|.*)\n)*)/m;
const IMPORT = /(?:(?!import\b)([\w.]+) +)?"([^"]+)"/g;

const codeOf = (text: string) => text.replace(INERT, (inert) => inert.replace(/./g, " "));

function withUsedImports(text: string, packages = PACKAGES): string {
  const code = codeOf(text);
  const isUsed = (name: string) => new RegExp(`(?<![\\w.])${name}\\.\\s*[A-Z]`).test(code);
  return text.replace(HEAD, (head, clause: string, imports: string) => {
    const present = [...imports.matchAll(IMPORT)].map(([line, alias, path = ""]) => ({
      line,
      path,
      name: alias ?? basename(path.replace(/\/v\d+$/, "")),
    }));
    const kept = present.filter(({ name }) => name === "_" || name === "." || isUsed(name));
    const added = packages
      .map((path) => ({ line: `"${path}"`, path, name: basename(path) }))
      .filter(({ name }) => isUsed(name) && !kept.some((other) => other.name === name));
    const lines = unique([...kept, ...added].sort((a, b) => (a.path < b.path ? -1 : 1)).map(({ line }) => line));
    if (added.length === 0 && lines.length === present.length) return head;
    if (lines.length <= 1) return clause + lines.map((line) => `\nimport ${line}\n`).join("");
    return `${clause}\nimport (\n${lines.map((line) => `\t${line}\n`).join("")})\n`;
  });
}

/** `x := f()` becomes `_ = f()` where nothing else mentions `x`. */
function withoutUnusedVariables(text: string): string {
  const code = codeOf(text);
  return text.replace(/(?<=^[ \t]+)(\w+) :=/gm, (declaration, name: string) =>
    code.match(new RegExp(`\\b${name}\\b`, "g"))?.length === 1 ? "_ =" : declaration,
  );
}

/** golangci-lint formats the files that it fixes, and these blank lines would otherwise seem part of the fix. */
const withSpacedDeclarations = (text: string) =>
  text.replace(/^((?:package|import|type) .*[\w"]|[)}])\n(?=(?:import|const|var|type|func) )/gm, "$1\n\n");

/** Go compiles neither an unused import nor an unused variable, and most edits would leave one. */
export const mend = (text: string): string => withSpacedDeclarations(withUsedImports(withoutUnusedVariables(text)));

/** What goimports would do: unused imports go, and missing standard ones come. */
export const mendImports = (text: string): string => withUsedImports(text, [...PACKAGES, ...RARER_PACKAGES]);
