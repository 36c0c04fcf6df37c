const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );

/**
 * What some TeX maths prints if it is part of a word: a subscript number (`CO$_2$`), or one letter
 * beside a hyphen (`$k$-means`, `TGF-$\beta$`).
 */
export function wordPart(maths: string, isHyphenated: boolean): string | undefined {
  const subscript = /^_\{?(\d+)\}?$/.exec(maths)?.[1];
  if (subscript || !isHyphenated) return subscript;
  if (/^[a-zA-Z]$/.test(maths)) return maths;
  const index = maths.startsWith("\\") ? GREEK.indexOf(maths.slice(1)) : -1;
  return index < 0 ? undefined : String.fromCharCode(0x3b1 + index);
}
