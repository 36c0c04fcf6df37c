import { meaningKey, type Range } from "@sdu/text";
import { floorIndex } from "../core.js";
import { type Abbreviation, OMITTED, type Pair } from "./prose.js";

type Runs = Readonly<Record<"starts" | "places", readonly number[]>>;

const MAX_SHORT_FORM = 30;
const ENDING = /(?:e?s\b)?(?:['’]s\b)?(?:-\p{L}+)*/uy;

/** Makes a function that finds where a text says `long (short)` or `short (long)` by itself. */
function proseDefinitions(text: string): (short: string, long: string) => Pair | undefined {
  const brackets = new Map<string, Range>();
  for (const { 1: inside, index } of text.matchAll(/ \(([^()]{1,200})\)/g)) {
    const key = inside!.toLowerCase();
    if (!brackets.has(key))
      brackets.set(key, { start: index + 2, end: index + 2 + inside!.length });
  }
  const find = (outer: string, inner: string): [Range, Range] | undefined => {
    const inside = brackets.get(inner.toLowerCase());
    if (!inside) return undefined;
    const before = { start: inside.start - 2 - outer.length, end: inside.start - 2 };
    const isThere = text.slice(before.start, before.end).toLowerCase() === outer.toLowerCase();
    return isThere ? [before, inside] : undefined;
  };
  return (short, long) => {
    const [longForm, shortForm] = find(long, short) ?? find(short, long)?.reverse() ?? [];
    return longForm && shortForm && { shortForm, longForm };
  };
}

/**
 * Writes each abbreviation's title in brackets after its first use, unless the prose or one of the
 * `known` pairs gives it already. `move` takes an offset in the draft to one in the new text.
 */
export function spellOut(
  draft: string,
  abbreviations: readonly Abbreviation[],
  runs: Runs,
  known: readonly Pair[],
): {
  text: string;
  starts: number[];
  places: number[];
  spelled: Pair[];
  move: (offset: number) => number;
} {
  const slice = ({ start, end }: Range): string => draft.slice(start, end).trim();
  const any = abbreviations.length > 0;
  const seen = new Set(
    any ? known.map((p) => meaningKey(slice(p.shortForm), slice(p.longForm))) : [],
  );
  const findInProse = proseDefinitions(any ? draft : "");
  const inProse: Pair[] = [];
  const spelled: Pair[] = [];
  const added: [start: number, place: number][] = [];
  // From each offset in `cuts` onwards, the draft has moved by the shift of the same index.
  const cuts = [0];
  const shifts = [0];
  let text = "";
  for (const { start, end, title, place } of abbreviations) {
    if (start === end || end - start > MAX_SHORT_FORM || start < cuts.at(-1)!) continue;
    const short = draft.slice(start, end);
    const long = title.replace(/\s+/g, " ").trim();
    const key = meaningKey(short, long);
    if (long.length <= short.length || short.includes(OMITTED) || seen.has(key)) continue;
    seen.add(key);
    const pair = findInProse(short, long);
    if (pair) {
      inProse.push(pair);
      continue;
    }
    ENDING.lastIndex = end;
    const ending = ENDING.exec(draft)![0];
    const cut = end + ending.length;
    const plural = /^e?s/.exec(ending)?.[0].length ?? 0;
    const shift = shifts.at(-1)!;
    text += `${draft.slice(cuts.at(-1), cut)} (${long})`;
    const longForm = { start: text.length - 1 - long.length, end: text.length - 1 };
    spelled.push({ shortForm: { start: start + shift, end: end + plural + shift }, longForm });
    const run = floorIndex(runs.starts, cut);
    added.push([longForm.start, place], [text.length, runs.places[run]! + cut - runs.starts[run]!]);
    cuts.push(cut);
    shifts.push(text.length - cut);
  }
  const move = (offset: number): number => offset + shifts[floorIndex(cuts, offset)]!;
  const moveRange = ({ start, end }: Range): Range => ({
    start: move(start),
    end: move(end - 1) + 1,
  });
  for (const { shortForm, longForm } of inProse)
    spelled.push({ shortForm: moveRange(shortForm), longForm: moveRange(longForm) });
  text += draft.slice(cuts.at(-1));
  if (added.length === 0)
    return { text, starts: [...runs.starts], places: [...runs.places], spelled, move };
  const all = added
    .concat(runs.starts.map((start, run) => [move(start), runs.places[run]!]))
    .sort((a, b) => a[0] - b[0]);
  return {
    text,
    starts: all.map((run) => run[0]),
    places: all.map((run) => run[1]),
    spelled,
    move,
  };
}
