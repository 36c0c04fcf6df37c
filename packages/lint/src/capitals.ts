import { isRomanNumeral } from "@sdu/text";
import type { Mention } from "./analysis.js";
import { COMPUTING } from "./computing.js";
import { NOT_ACRONYMS } from "./not-acronyms.js";
import { isCommonNoun, isLabel, type Setting, settingOf } from "./setting.js";

const UNIT =
  /^\d*(?:[kKMGTPE]i?[Bb](?:it|yte|ps|\/s)?|[kKMGT](?:Hz|Wh|Pa|eV)|[kmµn][WVAJLMF]h?|[MG]W|eV|dB[AmiV]?|[MGTP]?FLOPS?)$/;
/** Date patterns, runs of one letter, and signals. */
const PLACEHOLDER =
  /^(?:(?:YY|MM|DD|HH|SS)[-/]?){2,}$|^(.)\1{2,}$|^(?:YY|XX|XY|ZZ)$|^SIG[A-Z]{3,}$/;
/** `RL`, `R&D`, `CI/CD`, `B2B`, `R-CNN`, and with few small letters `QoS` and `mRNA`. */
const PLAIN_SHAPE =
  /^(?:\p{Lu}{2,8}|\p{Lu}{1,4}[&/]\p{Lu}{1,4}|\p{Lu}2\p{Lu}|\p{Lu}-\p{Lu}{3}|\p{Lu}{1,2}[oa]\p{Lu}{1,2}|\p{Ll}\p{Lu}{3})$/u;
/** What is a name or a model's number even if it once stood for something: `NumPy`, `SV6`, `A.Z.`. */
const NAME_SHAPE = /\p{Ll}{3}|\p{Lu}\p{Ll}{2}\p{Lu}\p{Ll}|\d$|\./u;
/** What can be said as a word, as most names can. */
const SAYABLE = /^(?=.*[AEIOUY].*[AEIOUY])[A-Z]{4}$|^(?=.*[AEIOU])[A-Z]{5,}$/;
const SURE = 0.8;

/** Tells a text's acronyms from its other capitals: stress, names, units, placeholders and code. */
export class Capitals {
  #written: { words: ReadonlySet<string>; beginnings: ReadonlySet<string> } | undefined;

  constructor(
    private readonly text: string,
    private readonly isWord: (word: string) => boolean,
    private readonly isManual: boolean,
  ) {}

  /** Whether a form that the text does not define is one that a writer could define. */
  isAcronym(form: string, uses: readonly Mention[]): boolean {
    const [first] = uses;
    if (!first) return false;
    if (first.evidence?.source === "dictionary") return true;
    if (UNIT.test(form) || PLACEHOLDER.test(form) || NOT_ACRONYMS.has(form) || isRomanNumeral(form))
      return false;
    const chance = COMPUTING.has(form)
      ? 1
      : (first.confidence ?? first.alternatives?.[0]?.confidence ?? 0);
    const isKnown = chance >= SURE;
    if (isKnown ? NAME_SHAPE.test(form) : !PLAIN_SHAPE.test(form)) return false;
    if (this.#isMadeOfWords(form.toLowerCase(), isKnown)) return false;
    if (!isKnown && this.#isUsedAsName(form, uses)) return false;
    const settings = uses.map((use) => settingOf(this.text, use));
    const count = (setting: Setting): number => settings.filter((one) => one === setting).length;
    const [plain, product, other] = [
      count("sentence"),
      count("product"),
      count("code") + count("name"),
    ];
    // A known meaning outweighs a few cues. Without one, a cue outweighs a few plain uses.
    return isKnown
      ? plain + product > 0 && (plain + product) * 4 >= other
      : plain > 0 && plain >= other + product * 8;
  }

  /** Stress is a word, a command is also written in lower case, and a constant joins words. */
  #isMadeOfWords(lower: string, isKnown: boolean): boolean {
    if (this.#lowerCase().words.has(lower)) return true;
    if (this.isWord(lower)) return !isKnown || lower.length > 4;
    if (isKnown || lower.length < 6) return false;
    for (let length = 4; length < lower.length; length++) {
      if (this.isWord(lower.slice(0, length)) || this.isWord(lower.slice(-length))) return true;
    }
    return false;
  }

  /** In a manual, unknown capitals must show that they are no name. Elsewhere they are trusted. */
  #isUsedAsName(form: string, uses: readonly Mention[]): boolean {
    const common = uses.filter((use) => isCommonNoun(this.text, use)).length;
    if (!this.isManual) return common === 0 && form.length > 4 && SAYABLE.test(form);
    // FEA is cut from "feature", and GDEF is built on DEF.
    const isClipped =
      this.#lowerCase().beginnings.has(form.toLowerCase()) ||
      (form.length > 3 && NOT_ACRONYMS.has(form.slice(1)));
    const labels = uses.filter((use) => isLabel(this.text, use)).length;
    return isClipped || SAYABLE.test(form) || labels * 4 >= uses.length || common * 2 < uses.length;
  }

  /** The words that the text has in lower case, and how its longer ones begin. */
  #lowerCase(): { words: ReadonlySet<string>; beginnings: ReadonlySet<string> } {
    if (!this.#written) {
      const words = new Set(this.text.match(/(?<![\w./-])[a-z]{2,20}(?![\w/-]|\.\w)/g));
      const long = [...words].filter((word) => word.length > 4);
      this.#written = {
        words,
        beginnings: new Set(long.flatMap((word) => [word.slice(0, 3), word.slice(0, 4)])),
      };
    }
    return this.#written;
  }
}
