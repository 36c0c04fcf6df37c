const MINOR_WORD = /^(?:a|an|and|for|in|of|on|the|to|with)$/;

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, "");

/** Whether the letters of a short form occur in some words, in order. */
export function hasLettersOf(words: string, shortForm: string): boolean {
  const [letters, wanted] = [lettersOf(words), lettersOf(shortForm)];
  let found = 0;
  for (const letter of letters) if (letter === wanted[found]) found++;
  return found === wanted.length;
}

/** Whether some run of these words has a short form for its initials, with or without words like "of". */
export function hasInitialsOf(words: string, shortForm: string): boolean {
  const all = words.toLowerCase().match(/\p{L}+/gu) ?? [];
  return [all, all.filter((word) => !MINOR_WORD.test(word))].some((run) =>
    run
      .map((word) => word[0])
      .join("")
      .includes(lettersOf(shortForm)),
  );
}
