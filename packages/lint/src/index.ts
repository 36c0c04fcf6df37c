export { parseAllowList } from "./allow-list.js";
export type { Analysis, Meaning, Mention } from "./analysis.js";
export { type Finding, RULES, type Rule } from "./finding.js";
export { linter, type RuleOptions } from "./linter.js";
export { WELL_KNOWN } from "./well-known.js";
