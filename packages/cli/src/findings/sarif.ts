import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { LocatedFinding } from "@sdu/acronyms";
import type { Position } from "@sdu/documents";
import { RULES } from "@sdu/lint";
import { jsonArray } from "../render/json-array.js";

const SCHEMA =
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** A SARIF 2.1.0 log with one run. */
export function sarif(
  findings: AsyncIterable<LocatedFinding>,
  version: string,
): AsyncGenerator<string> {
  const rules = Object.entries(RULES).map(([id, text]) => ({
    id,
    shortDescription: { text },
    fullDescription: { text },
    help: { text: `${text} To turn this rule off, pass --disable ${id}.` },
    defaultConfiguration: { level: "warning" },
  }));
  const run = {
    tool: { driver: { name: "sdu", version, rules } },
    columnKind: "utf16CodeUnits",
    results: [],
  };
  const empty = JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] });
  const cut = empty.lastIndexOf("[]");
  async function* results(): AsyncGenerator<object> {
    for await (const finding of findings) yield toResult(finding);
  }
  return jsonArray(results(), { before: empty.slice(0, cut), after: empty.slice(cut + 2) });
}

function toResult(finding: LocatedFinding): object {
  const { file = "", id, rule, shortForm, message, suggestion, definition, page } = finding;
  const locationOf = ({ line, column, page }: Position): object => ({
    physicalLocation: {
      artifactLocation: { uri: uriOf(file) },
      ...(line !== undefined && { region: { startLine: line, startColumn: column } }),
    },
    ...(page !== undefined && { logicalLocations: [{ name: `page ${page}`, kind: "page" }] }),
  });
  return {
    ruleId: rule,
    ruleIndex: Object.keys(RULES).indexOf(rule),
    level: "warning",
    // In SARIF, brackets make a link and braces a placeholder.
    message: { text: message.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [locationOf(finding)],
    ...(definition && {
      relatedLocations: [{ ...locationOf(definition), message: { text: "The definition." } }],
    }),
    properties: { shortForm, suggestion, page, id },
  };
}

/** A relative path stays relative, so that code scanning finds it in the repository. */
function uriOf(path: string): string {
  return isAbsolute(path)
    ? pathToFileURL(path).href
    : path.split(sep).map(encodeURIComponent).join("/");
}
