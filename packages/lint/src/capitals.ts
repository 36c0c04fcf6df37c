import { isRomanNumeral } from "@sdu/text";
import type { Mention } from "./analysis.js";
import { isFarFetched } from "./manual.js";
import { NOT_ACRONYMS } from "./not-acronyms.js";
import { articleOf, isLabel, type Setting, settingOf } from "./setting.js";
import { TECHNICAL } from "./technical.js";

const UNIT =
  /^\d*(?:[kKMGTPE]i?[Bb](?:it|yte|ps|\/s)?|[kKMGT](?:Hz|Wh|Pa|eV)|[kmµn][WVAJLMF]h?|[MG]W|eV|dB(?:[AmiV]|FS)?|[MGTP]?FLOPS?)$/;
/** Date patterns, runs of letters (`RRGGBB`), and signals. */
const PLACEHOLDER =
  /^(?:(?:YY|MM|DD|HH|SS)[-/]?){2,}$|^(.)\1{2,}$|^(?:(.)\2){2,}$|^(?:YY|XX|XY|ZZ)$|^SIG[A-Z]{3,}$/;
/** `RL`, `R&D`, `CI/CD`, `B2B`, `R-CNN`, and with few small letters `QoS` and `mRNA`. */
const PLAIN_SHAPE =
  /^(?:\p{Lu}{2,8}|\p{Lu}{1,4}[&/]\p{Lu}{1,4}|\p{Lu}2\p{Lu}|\p{Lu}-\p{Lu}{3}|\p{Lu}{1,2}[oa]\p{Lu}{1,2}|\p{Ll}\p{Lu}{3})$/u;
/** What is a name or a model's number even if it once stood for something: `NumPy`, `SV6`, `A.Z.`. */
const NAME_SHAPE = /\p{Ll}{3}|\p{Lu}\p{Ll}{2}\p{Lu}\p{Ll}|\d$|\./u;
/** What can be said as a word, as most names can. */
const SAYABLE =
  /^[^AEIOUY]{1,2}[AEIOU][^AEIOUY]{1,2}$|^(?=.*[AEIOUY].*[AEIOUY])[A-Z]{4}$|^(?=.*[AEIOU])[A-Z]{5,}$/;
const SURE = 0.8;
/** The cues are slow to read, and this many uses, evenly spread, settle a form. */
const MOST_USES = 1000;

/** How else a text writes its words. */
interface Vocabulary {
  readonly lowerCase: ReadonlySet<string>;
  /** The first three or four letters of the longer of those. */
  readonly beginnings: ReadonlySet<string>;
  /** The capitals that start an identifier: `MPI` of `MPI_Send`. */
  readonly namespaces: ReadonlySet<string>;
}

function vocabularyOf(text: string): Vocabulary {
  const lowerCase = new Set(text.match(/(?<![\w./-])[a-z]{2,20}(?![\w/-]|\.\w)/g));
  const long = [...lowerCase].filter((word) => word.length > 4);
  return {
    lowerCase,
    beginnings: new Set(long.flatMap((word) => [word.slice(0, 3), word.slice(0, 4)])),
    namespaces: new Set(text.match(/\b[A-Z]{2,8}(?=(?:_|::)[A-Za-z]|\.[A-Z]{3}\b)/g)),
  };
}

/** Tells a text's acronyms from its other capitals: stress, names, units, placeholders and code. */
export class Capitals {
  #vocabulary: Vocabulary | undefined;

  constructor(
    private readonly text: string,
    private readonly isWord: (word: string) => boolean,
    private readonly isManual: boolean,
  ) {}

  get #words(): Vocabulary {
    this.#vocabulary ??= vocabularyOf(this.text);
    return this.#vocabulary;
  }

  /** Whether a form that the text does not define is one that a writer could define. */
  isAcronym(form: string, all: readonly Mention[]): boolean {
    const stride = Math.ceil(all.length / MOST_USES);
    const uses = all.filter((_, at) => at % stride === 0);
    const [first] = uses;
    if (!first) return false;
    if (first.evidence?.source === "dictionary") return true;
    if (UNIT.test(form) || PLACEHOLDER.test(form) || NOT_ACRONYMS.has(form) || isRomanNumeral(form))
      return false;
    // In a manual, two letters are too few to go by: its ML is a language.
    const isSuspect = this.isManual && (form.length === 2 || isFarFetched(first));
    const isKnown = TECHNICAL.has(form) || ((first.confidence ?? 0) >= SURE && !isSuspect);
    if (isKnown ? NAME_SHAPE.test(form) : !PLAIN_SHAPE.test(form)) return false;
    if (this.#isMadeOfWords(form.toLowerCase(), isKnown)) return false;
    if (this.isManual && this.#words.namespaces.has(form)) return false;
    if (!isKnown && this.#isUsedAsName(form, uses)) return false;
    const settings = uses.map((use) => settingOf(this.text, use));
    const count = (setting: Setting): number => settings.filter((one) => one === setting).length;
    const [plain, product, other] = [
      count("sentence"),
      count("product"),
      count("code") + count("name"),
    ];
    // A known meaning outweighs a few cues. Without one, a cue outweighs a few plain uses.
    if (!isKnown) return plain > 0 && plain >= other + product * 8;
    return this.isManual ? plain > 0 && plain * 4 >= other : plain + product + count("name") > 0;
  }

  /** Stress is a word, a command is also written in lower case, and a constant joins words. */
  #isMadeOfWords(lower: string, isKnown: boolean): boolean {
    if (this.#words.lowerCase.has(lower)) return true;
    if (this.isWord(lower)) return !isKnown || lower.length > 4;
    if (isKnown || lower.length < 6) return false;
    for (let length = 4; length < lower.length; length++) {
      if (this.isWord(lower.slice(0, length)) || this.isWord(lower.slice(-length))) return true;
    }
    return false;
  }

  /** In a manual, unknown capitals must show that they are no name. Elsewhere they are trusted. */
  #isUsedAsName(form: string, uses: readonly Mention[]): boolean {
    const articles = uses.map((use) => articleOf(this.text, use));
    const common = articles.filter((article) => article !== "none").length;
    if (!this.isManual) return common === 0 && form.length > 4 && SAYABLE.test(form);
    // FEA is cut from "feature", and GDEF is built on DEF.
    const isClipped =
      this.#words.beginnings.has(form.toLowerCase()) ||
      (form.length > 3 && NOT_ACRONYMS.has(form.slice(1)));
    if (isClipped || !/^[A-Za-z]{2,5}$/.test(form) || SAYABLE.test(form)) return true;
    const isCode = (use: Mention): boolean =>
      isLabel(this.text, use) || settingOf(this.text, use) === "code";
    if (uses.filter(isCode).length * 4 >= uses.length) return true;
    // "The" goes before a name and its noun too, so it must do so nearly always.
    const isCounted = articles.includes("indefinite");
    if (form.length === 2 && !isCounted) return true;
    return common < uses.length * (isCounted ? 0.5 : 0.8);
  }
}
