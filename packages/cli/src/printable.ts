const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that is safe to show on one line of a terminal: controls and direction marks are spelled out. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped);
}

/**
 * Running text that is safe to show in a terminal. Tabs, LF and CRLF stay, other breaks become LF
 * (a lone CR would overwrite its line), and other controls are spelled out.
 */
export function printableLines(text: string): string {
  return text.replace(/\r(?!\n)|[\v\f\x85]/g, "\n").replace(/[^\P{Cc}\t\r\n]/gu, escaped);
}

/** JSON with the same value, in which the controls that `JSON.stringify` lets through are escaped. */
export function printableJson(json: string): string {
  return json.replace(/[\x7f-\x9f]/g, escaped);
}
