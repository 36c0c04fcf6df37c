import { asMarkedText, type MarkedText, SduError, shortFormKey } from "@sdu/text";
import type { Analysis } from "./analysis.js";
import { Capitals } from "./capitals.js";
import { type Finding, RULES, type Rule } from "./finding.js";
import { Layout } from "./layout.js";
import { isManual } from "./manual.js";
import { conflictingMeanings } from "./rules/conflicting-meanings.js";
import type { Check, Context } from "./rules/context.js";
import { definedTwice } from "./rules/defined-twice.js";
import { neverDefined } from "./rules/never-defined.js";
import { neverUsed } from "./rules/never-used.js";
import { spelledOutAgain } from "./rules/spelled-out-again.js";
import { usedBeforeDefinition } from "./rules/used-before-definition.js";
import { termsOf } from "./terms.js";
import { WELL_KNOWN } from "./well-known.js";

export interface RuleOptions {
  /** Acronyms to report only for conflicting meanings. Case matters; plurals and dots do not. */
  readonly allow?: Iterable<string>;
  /** Whether the acronyms of `WELL_KNOWN` need no definition. Default: true. */
  readonly wellKnown?: boolean;
  /** Rules to turn off. */
  readonly disable?: Rule | readonly Rule[];
  /** Whether a word in lower case is an ordinary one, so that in capitals it is likely stress or a placeholder. */
  readonly isWord?: (word: string) => boolean;
}

const CHECKS: Readonly<Record<Rule, Check>> = {
  "never-defined": neverDefined,
  "used-before-definition": usedBeforeDefinition,
  "never-used": neverUsed,
  "defined-twice": definedTwice,
  "conflicting-meanings": conflictingMeanings,
  "spelled-out-again": spelledOutAgain,
};

/** Makes a function that gives the findings of a text and its analysis, in the order of the text. */
export function linter(
  options: RuleOptions = {},
): (text: string | MarkedText, analysis: Analysis) => Finding[] {
  const { allow = [], wellKnown = true, isWord = (): boolean => false } = options;
  const disable = [options.disable ?? []].flat();
  const unknown = disable.find((rule) => !Object.hasOwn(RULES, rule));
  if (unknown !== undefined) {
    throw new SduError("INVALID_ARGUMENT", `"${unknown}" is not a rule.`, {
      remedy: `The rules are ${Object.keys(RULES).join(", ")}.`,
    });
  }
  const rules = (Object.keys(RULES) as Rule[]).filter((rule) => !disable.includes(rule));
  // A string is iterable too, by its letters.
  const allowed = new Set(Array.from(typeof allow === "string" ? [allow] : allow, shortFormKey));
  const isWellKnown = (form: string): boolean =>
    isMadeOf(form, (part) => allowed.has(part) || (wellKnown && WELL_KNOWN.has(part)));
  return (input, analysis) => {
    const marked = asMarkedText(input);
    const { text } = marked;
    const layout = new Layout(marked);
    const manual = isManual(text, layout.isIn({ start: 0, end: text.length }, "abstract"));
    const terms = termsOf(marked, analysis, { layout, isManual: manual });
    const context: Context = {
      text,
      terms,
      layout,
      capitals: new Capitals(text, isWord, manual),
      isManual: manual,
      isWellKnown,
    };
    return rules
      .flatMap((rule) => {
        const check = CHECKS[rule](context);
        const checked = terms.filter(
          ({ shortForm }) =>
            rule === "conflicting-meanings" || !allowed.has(shortFormKey(shortForm)),
        );
        return checked.flatMap((term) =>
          check(term).map((fault) => ({ rule, shortForm: term.shortForm, ...fault })),
        );
      })
      .sort((a, b) => a.start - b.start);
  };
}

/** Whether a form is listed, or its parts are, apart from their endings: `TCP/IP`, `UTF-8`, `HTML5`, `URLS`. */
function isMadeOf(form: string, isListed: (key: string) => boolean): boolean {
  const has = (part: string): boolean =>
    isListed(shortFormKey(part)) ||
    isListed(part.replace(/(?:v?\d{1,4}|(?<=...)S)$/, "")) ||
    /^\d+$/.test(part);
  return has(form) || form.split(/[-/+]/).every(has);
}
