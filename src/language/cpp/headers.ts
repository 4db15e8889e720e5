import { unique } from "../../core/collections.js";
import { codeOf } from "./text.js";

/** The common standard headers, each with a pattern for the names that it is the home of. */
const NAMES_BY_HEADER = {
  algorithm:
    "(?:stable_|partial_)?sort|(?:find|count|copy|remove|replace|fill)(?:_\\w+)?|(?:all|any|none)_of|(?:min|max|minmax)(?:_element)?|\\w+_bound|equal(?:_range)?|binary_search|for_each|transform|reverse|unique|rotate|clamp|\\w*shuffle|generate|is_sorted|ranges",
  array: "array|to_array",
  bit: "bit_cast|popcount|has_single_bit|rot[lr]",
  cassert: "assert",
  cctype: "is(?:alpha|digit|space|upper|lower|alnum)|to(?:upper|lower)",
  climits: "U?(?:INT|LONG|LLONG|CHAR|SHRT)_(?:MIN|MAX|BIT)",
  cmath: "(?:sqrt|pow|floor|ceil|l?round|fabs|fmod|sin|cos|tan|exp|log\\d*|hypot)f?|abs|isnan|NAN|INFINITY|M_\\w+",
  cstddef: "size_t|ptrdiff_t|nullptr_t|byte|NULL",
  cstdint: "u?int(?:\\d+|ptr|max)_t",
  cstdio: "\\w*printf|s?scanf|f?puts|putchar|f(?:open|close|flush|seek)|rewind|setv?buf|tmpfile|FILE|stdout|stderr",
  cstdlib: "(?:m|c|re)alloc|free|exit|abort|ato[ifl]|strto\\w+|l?abs|s?rand|qsort|getenv",
  cstring: "str(?:n?len|n?cmp|n?cpy|n?cat|r?chr|str|dup)|mem(?:cpy|set|cmp|move|chr)",
  deque: "deque",
  functional: "function|bind|c?ref|invoke|(?:less|greater)(?:_equal)?|plus|minus|multiplies|equal_to|placeholders|hash",
  initializer_list: "initializer_list",
  iterator: "\\w*inserter|next|prev|distance|advance|[cr]*(?:begin|end)|s?size",
  limits: "numeric_limits",
  list: "list",
  map: "(?:multi)?map",
  memory: "(?:unique|shared|weak|auto)_ptr|make_(?:unique|shared)|addressof|allocator|\\w+_pointer_cast",
  numbers: "numbers",
  numeric: "accumulate|iota|reduce|inner_product|gcd|lcm",
  optional: "(?:make_)?optional|nullopt",
  set: "(?:multi)?set",
  stdexcept: "(?:runtime|logic|range|length|domain|overflow)_error|out_of_range|invalid_argument|exception",
  string: "w?string|basic_string|to_string|sto(?:i|l|d|f|ul)|string_literals|literals",
  string_view: "string_view(?:_literals)?",
  tuple: "(?:make_)?tuple|tie|get|apply",
  type_traits:
    "is_\\w+|(?:enable_if|conditional|decay|(?:remove|add|make)_(?:const|cv|reference|pointer|(?:un)?signed))(?:_t)?|(?:true|false)_type",
  unordered_map: "unordered_(?:multi)?map",
  unordered_set: "unordered_(?:multi)?set",
  utility: "move|forward|swap|exchange|(?:make_)?pair|as_const|declval|cmp_\\w+",
  vector: "vector",
};

export const COMMON_HEADERS = Object.keys(NAMES_BY_HEADER);

const HOMES = Object.entries(NAMES_BY_HEADER).map(([header, names]) => ({
  header,
  // The C library's names also work without `std::`.
  use: new RegExp(`${header.startsWith("c") ? "(?<![\\w.])" : "\\bstd::"}(?:${names})\\b`),
}));

export const INCLUDE = /^#include <([\w/.]+)>[ \t]*\n/gm;

export const includesOf = (text: string): string[] => [...text.matchAll(INCLUDE)].map(([, header = ""]) => header);

export const includeLines = (headers: string[]): string => headers.map((header) => `#include <${header}>\n`).join("");

export const standardNamesIn = (text: string): string[] => unique(codeOf(text).match(/\bstd::\w+/g) ?? []);

/** The common headers whose names the text uses. */
export function headersUsedBy(text: string): string[] {
  const code = codeOf(text).replace(INCLUDE, "");
  return HOMES.filter(({ use }) => use.test(code)).map(({ header }) => header);
}

/** These come with every other header of the standard library. */
const UBIQUITOUS = ["cstddef", "initializer_list"];

/** Drops repeated and unused includes. A name that came through one of those gets its own header. */
export function withoutNeedlessIncludes(text: string): string {
  if (/\busing namespace std;/.test(text)) return text;
  const [present, used] = [includesOf(text), headersUsedBy(text)];
  const kept = unique(present).filter((header) => used.includes(header) || !COMMON_HEADERS.includes(header));
  if (kept.length === present.length) return text;
  const hasLibrary = kept.some((header) => !header.startsWith("c"));
  const lacking = used.filter((header) => !kept.includes(header) && !(hasLibrary && UBIQUITOUS.includes(header)));
  const waiting = new Set(kept);
  return includeLines(lacking) + text.replace(INCLUDE, (line, header: string) => (waiting.delete(header) ? line : ""));
}
