/**
 * Any string as ASCII with no NUL, since PostgreSQL's text holds neither NUL nor a lone surrogate, and
 * may be in any encoding. Under the C collation the results sort as the strings do in JavaScript.
 */
export function toStored(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it escapes
  return text.replace(/[\0\x01~-\uffff]/g, (unit) => {
    const lead = unit < "~" ? "\x01" : "~";
    return lead + unit.charCodeAt(0).toString(16).padStart(4, "0");
  });
}

/** Undoes {@link toStored}. */
export function fromStored(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it leads an escape
  return text.replace(/[\x01~](.{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}
