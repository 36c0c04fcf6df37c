import { isRomanNumeral, type Span } from "@sdu/text";
import type { Term } from "./terms.js";
import { wordSet } from "./word-set.js";

const UNIT =
  /^(?:[kKMGTPE]i?[Bb](?:it|yte|ps|\/s)?|[kKMGTmµn](?:Hz|Wh?|V|A|Ah|Pa|eV|J|L|M|F)|eV|dB[AmiV]?|[MGTP]FLOP[Ss]?)$/;
/** Words that are often set in capitals, and that a dictionary may lack. */
const NOT_ACRONYMS = wordSet(
  // Stress, and the key words of requirements.
  `A AN THE AND OR NOT NO YES IF IS IT IN ON OFF OF TO BE DO AS AT BY UP SO WE ALL ANY ONE TWO NEW OLD
  MUST SHALL SHOULD MAY CAN WILL NEVER ONLY VERY NOTE TIP`,
  // Notes, files and placeholders.
  "TODO FIXME XXX README FOO BAR BAZ DIR SRC DEST DST ARG ARGS NUM STR VAL VAR CMD OPT ADDR MIN MAX YYYY YY MM DD HH SS",
  // Keys, streams and values.
  "CTRL ALT ESC DEL RET SPC TAB STDIN STDOUT STDERR NULL NUL NIL NaN INF INT BOOL CHAR ENUM BLOB ASC DESC XOR NAND",
);
const PRECEDED_BY_CODE = /(?:[$%_=<\\@#`{~*]|[\w.~][/.:]|(?:^|[\s[(|])(?:--?|[/.]))$/;
const FOLLOWED_BY_CODE = /^(?:[_=>\\`}[@]|\.\w|\((?!s\))|:[:/\w]|\s=)/;

/** Tells a text's acronyms from its other capitals: stress, names, units, placeholders and code. */
export class Capitals {
  #lowerCase: ReadonlySet<string> | undefined;

  constructor(
    private readonly text: string,
    private readonly isWord: (word: string) => boolean,
  ) {}

  /** Whether a form that the text does not define is one that a writer could define. */
  isAcronym({ shortForm, uses }: Term): boolean {
    if (UNIT.test(shortForm) || NOT_ACRONYMS.has(shortForm) || isRomanNumeral(shortForm))
      return false;
    const lower = shortForm.toLowerCase();
    this.#lowerCase ??= new Set(this.text.match(/(?<![\w./-])[a-z]{2,12}(?![\w/-]|\.\w)/g));
    return !this.isWord(lower) && !this.#lowerCase.has(lower);
  }

  /** Whether a mention stands among ordinary words, rather than in code or a run of capitals. */
  isInProse({ start, end }: Span): boolean {
    const before = this.text.slice(Math.max(0, start - 40), start);
    const after = this.text.slice(end, end + 40);
    return !PRECEDED_BY_CODE.test(before) && !FOLLOWED_BY_CODE.test(after);
  }
}
