import { printable, printableLines } from "../printable.js";
import type { Renderer } from "./renderer.js";
import { spellOut } from "./spell-out.js";

/** Each document's text with its acronyms spelled out. If there are several, each is named, as by `head`. */
export function createTextRenderer(): Renderer {
  // The first document waits, since only the next one shows that it needs a name.
  let first = { bare: "", named: "" };
  return {
    result({ id, mentions }, index, { text }) {
      const bare = printableLines(spellOut(text, mentions));
      const named = `==> ${printable(String(id))} <==\n${bare}${bare.endsWith("\n") ? "" : "\n"}`;
      if (index > 0) return `${index === 1 ? first.named : ""}\n${named}`;
      first = { bare, named };
      return "";
    },
    end: (count) => (count === 1 ? first.bare : ""),
  };
}
