/** A set from words with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const ARTICLES: ReadonlySet<string> = wordSet("a an the");

/** Words that join the parts of a name, and that its acronym usually skips. */
export const CONNECTIVES: ReadonlySet<string> = wordSet(`
  a an the and or of for in on to with by at from via per as over under through & 's ’s
  de des du la le les et der für und di del da y`);

/** Words of a clause, which a name hardly ever holds. */
export const CLAUSE_WORDS: ReadonlySet<string> = wordSet(`
  is are was were be been being has have had do does did can could may might will would shall
  should must we our us they their it its he she his her this that these those which who whose
  where when while whereas than then but if because such also both either each other several
  including called termed namely using uses used between among into during after before`);

/** Whether a word, in lower case, is a connective or a word of a clause. */
export function isFunctionWord(word: string): boolean {
  return CONNECTIVES.has(word) || CLAUSE_WORDS.has(word);
}
