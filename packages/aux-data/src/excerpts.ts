import { linkMentions } from "@sdu/tagger";
import {
  type Definition,
  findOverlap,
  meaningKey,
  type Range,
  type Span,
  shortFormKey,
  spanOf,
  splitWords,
} from "@sdu/text";
import { glossaryEntries, siteOf } from "./glossary-entries.js";
import type { MinedDocument } from "./mine.js";
import { characterRange, ShortFormFinder } from "./phrases.js";

type Mined = MinedDocument["definitions"][number];

/** The parts of a document that are about one meaning, joined, and where they define it. */
export interface Excerpt extends Omit<Definition, "confidence"> {
  readonly text: string;
  /** Whether the definition is an entry of a glossary. */
  readonly isEntry: boolean;
}

/** A text up to this length, such as an abstract, is about one thing. */
const WHOLE = 6000;
/** Characters on each side of a place: as many as a context takes in. */
const REACH = 1500;
const MOST_USES = 3;
const PARAGRAPH_BREAK = /\n[^\S\n]*\n/g;

/** Equal for the definitions that give one acronym one meaning. */
export function definitionKey({ shortForm, expansion }: Mined): string {
  return meaningKey(shortForm.text, expansion);
}

/**
 * Returns a function from a definition to its excerpt, whose length is bounded. That of a short
 * text is all of it; that of a long one is the text around the definition and a few of its uses.
 * It leaves out the other entries of a glossary, and paragraphs that give the acronym another meaning.
 */
export function excerpter(document: MinedDocument): (definition: Mined) => Excerpt {
  const { text, definitions } = document;
  const entries = glossaryEntries(document);
  const contested = text.search(PARAGRAPH_BREAK) < 0 ? new Set() : contestedForms(definitions);
  let uses: ReadonlyMap<string, readonly Span[]> | undefined;
  return (definition) => {
    const { shortForm, longForm } = definition;
    const entry = entries.get(definition);
    const isContested = contested.has(shortFormKey(shortForm.text));
    if (text.length <= WHOLE && !entry && !isContested)
      return { text, shortForm, longForm, isEntry: false };
    uses ??= usesByMeaning(document, [...entries.values()]);
    const own = uses.get(definitionKey(definition)) ?? [];
    const stride = Math.ceil(own.length / MOST_USES);
    const around = (place: Range): Range => surroundings(text, place, isContested || !!entry);
    const parts = merge([
      entry ?? around(siteOf(definition)),
      ...own.filter((_, at) => at % stride === 0).map(around),
    ]);
    const joined = parts.map(({ start, end }) => text.slice(start, end)).join("\n\n");
    const moved = (span: Span): Span => {
      const at = parts.findIndex(({ end }) => end >= span.end);
      const before = parts.slice(0, at).reduce((sum, part) => sum + part.end - part.start + 2, 0);
      const start = before + span.start - parts[at]!.start;
      return spanOf(joined, start, start + span.text.length);
    };
    return {
      text: joined,
      shortForm: moved(shortForm),
      longForm: moved(longForm),
      isEntry: !!entry,
    };
  };
}

/** The keys of the short forms that are given several meanings. */
function contestedForms(definitions: readonly Mined[]): Set<string> {
  const first = new Map<string, string>();
  const contested = new Set<string>();
  for (const definition of definitions) {
    const [form, meaning] = [shortFormKey(definition.shortForm.text), definitionKey(definition)];
    if (!first.has(form)) first.set(form, meaning);
    else if (first.get(form) !== meaning) contested.add(form);
  }
  return contested;
}

/** The mentions that link to each meaning, apart from those in the entries of glossaries. */
function usesByMeaning(
  { text, definitions }: MinedDocument,
  entries: readonly Range[],
): Map<string, Span[]> {
  const words = splitWords(text);
  const shortForms = new ShortFormFinder(definitions.map(({ shortForm }) => shortForm.text))
    .find(text, words)
    .map((phrase) => characterRange(words, phrase))
    .filter((range) => !findOverlap(entries, range))
    .map(({ start, end }) => spanOf(text, start, end));
  const keys = new Map<Definition, string>(definitions.map((own) => [own, definitionKey(own)]));
  const uses = new Map<string, Span[]>();
  for (const { mention, definition } of linkMentions({ shortForms, definitions })) {
    const key = definition && keys.get(definition);
    if (key && !uses.get(key)?.push(mention)) uses.set(key, [mention]);
  }
  return uses;
}

function surroundings(text: string, place: Range, isParagraphOnly: boolean): Range {
  const start = Math.max(0, place.start - REACH);
  const end = Math.min(text.length, place.end + REACH);
  if (!isParagraphOnly) return { start, end };
  return {
    start: place.start - text.slice(start, place.start).split(PARAGRAPH_BREAK).at(-1)!.length,
    end: place.end + text.slice(place.end, end).split(PARAGRAPH_BREAK)[0]!.length,
  };
}

function merge(ranges: readonly Range[]): Range[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}
