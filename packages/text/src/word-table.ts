/** FNV-1a of a part of a text. */
export function hashOf(text: string, start = 0, end: number = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 16);
}

/** A list of words to look up. It makes no string for each word, so it opens far sooner than a `Map`. */
export class WordTable {
  /** Where each word starts, and where one after the last would. */
  readonly #starts: number[] = [0];
  /** Open addressing: the index of a word plus one, or 0. */
  readonly #slots: Int32Array;

  /** `joined` has one space between each two words. */
  constructor(private readonly joined: string) {
    const starts = this.#starts;
    for (let at = joined.indexOf(" "); at >= 0; at = joined.indexOf(" ", at + 1))
      starts.push(at + 1);
    if (joined) starts.push(joined.length + 1);
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length)));
    for (let index = 1; index < starts.length; index++) {
      let slot = hashOf(joined, starts[index - 1], starts[index]! - 1) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index;
    }
    this.#slots = slots;
  }

  /** The place of a word in the list, or -1. */
  indexOf(word: string): number {
    const starts = this.#starts;
    const slots = this.#slots;
    for (
      let slot = hashOf(word) & (slots.length - 1);
      slots[slot] !== 0;
      slot = (slot + 1) & (slots.length - 1)
    ) {
      const index = slots[slot]! - 1;
      const start = starts[index]!;
      if (starts[index + 1]! - start - 1 === word.length && this.joined.startsWith(word, start))
        return index;
    }
    return -1;
  }

  words(): string[] {
    return this.joined ? this.joined.split(" ") : [];
  }
}
