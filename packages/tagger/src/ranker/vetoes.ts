import type { Definition } from "@sdu/text";
import { isFunctionWord } from "../word-classes.js";

/** Whether a pair is of a kind that manuals hold and abstracts do not, so that the trees never saw it refused. */
export function isVetoed({ shortForm, longForm }: Definition): boolean {
  const short = shortForm.text.toLowerCase();
  const isLower = short === shortForm.text;
  // "(that is, …)" and "(ie, …)".
  if (isLower && (isFunctionWord(short) || short === "ie" || short === "eg")) return true;
  const long = longForm.text.toLowerCase();
  if (!long.includes(short)) return false;
  const words = long.split(/\s+/);
  // An identifier or a version that holds it: krb5kdc, map.dtd, HTTP/1.0.
  if (words.length === 1) return /[._]|[a-z]\d+[a-z]/.test(long) || long === short;
  // A declaration: "void, void close". A recursive acronym has capitals and more words.
  return words[0] === short && (isLower || words.length === 2);
}
