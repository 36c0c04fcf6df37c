const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** First parts that keep their hyphen in a compound, and seldom begin a longer word. */
const PREFIX = /^(?:self|well|cross|high|low|long|short|large|small|real|open|fine|third)$/;

/**
 * Makes a function that says whether the hyphen between the end of one line and the start of the
 * next belongs to the word. The document's other `lines` are its dictionary.
 */
export function hyphenJudge(lines: readonly string[]): (line: string, next: string) => boolean {
  const words = new Set<string>();
  let isBroken = false;
  for (const line of lines) {
    const found = line.toLowerCase().match(WORD) ?? [];
    const endsBroken = /[-\u2010\u00ad]$/.test(line);
    for (const word of found.slice(isBroken ? 1 : 0, endsBroken ? -1 : undefined)) words.add(word);
    isBroken = endsBroken;
  }
  return (line, next) => {
    if (line.endsWith("\u00ad")) return false;
    const first = /[\p{L}\p{N}-]*$/u.exec(line.slice(-40, -1))![0];
    const second = /^[\p{L}\p{N}-]*/u.exec(next.slice(0, 40))![0];
    const [head, tail] = [first.toLowerCase(), second.toLowerCase()];
    if (words.has(`${head}-${tail}`)) return true;
    if (words.has(head + tail) || words.has(`${head + tail}s`)) return false;
    if (!/^\p{Lu}?\p{Ll}+$/u.test(first) || !/^\p{Ll}/u.test(second)) return true;
    if (words.has(`${head}${tail}`.replace(/s$/, ""))) return false;
    return (
      PREFIX.test(head) ||
      (head.length > 3 && tail.length > 3 && words.has(head) && words.has(tail))
    );
  };
}
