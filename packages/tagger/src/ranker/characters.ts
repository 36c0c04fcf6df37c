/** Whether the character at an offset is a capital. */
export function isCapitalAt(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code < 128 ? code >= 65 && code <= 90 : text[offset] !== text[offset]!.toLowerCase();
}

export function startsWithDigit(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= 48 && code <= 57;
}

/** How many capitals, lower-case letters and digits a text has. */
export function countKinds(text: string): { capitals: number; lower: number; digits: number } {
  const counts = { capitals: 0, lower: 0, digits: 0 };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 97 && code <= 122) counts.lower++;
    else if (code >= 48 && code <= 57) counts.digits++;
    else if (isCapitalAt(text, at)) counts.capitals++;
    else if (code >= 128 && text[at] !== text[at]!.toUpperCase()) counts.lower++;
  }
  return counts;
}
