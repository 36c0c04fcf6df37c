import type { FocusedText } from "@sdu/encoders";
import { type Range, SduError } from "@sdu/text";

/** An acronym, and where a text uses it. One meaning is assumed for all the mentions. */
export interface Usage {
  readonly shortForm: string;
  readonly text: string;
  /** At least one, in the order of the text. */
  readonly mentions: readonly Range[];
}

/** Characters on each side of a mention: enough for the whole of an abstract. */
const REACH = 1500;
const MOST_PLACES = 4;
const MOST_MENTIONS = 32;

/** The text around an acronym's mentions. Its length is bounded, however long the document is. */
export function contextOf({ shortForm, text, mentions }: Usage): FocusedText {
  if (
    mentions.length === 0 ||
    mentions.some(({ start, end }) => !(start >= 0 && start < end && end <= text.length))
  ) {
    throw new SduError(
      "INVALID_ARGUMENT",
      `The position of ${shortForm} is missing or outside its text.`,
      {
        remedy: "Give at least one mention, with offsets that slice the acronym from the text.",
      },
    );
  }
  const stride = Math.ceil(mentions.length / MOST_PLACES);
  const places: { start: number; end: number }[] = [];
  for (let index = 0; index < mentions.length; index += stride) {
    const start = Math.max(0, mentions[index]!.start - REACH);
    const end = Math.min(text.length, mentions[index]!.end + REACH);
    const last = places.at(-1);
    if (last && start <= last.end) last.end = end;
    else places.push({ start, end });
  }
  const parts: string[] = [];
  const focus: Range[] = [];
  let length = 0;
  for (const place of places) {
    const shift = length - place.start;
    const inside = mentions.filter(({ start, end }) => start >= place.start && end <= place.end);
    for (const { start, end } of inside.slice(0, MOST_MENTIONS))
      focus.push({ start: start + shift, end: end + shift });
    parts.push(text.slice(place.start, place.end));
    length += place.end - place.start + 2;
  }
  return { text: parts.join("\n\n"), focus };
}
