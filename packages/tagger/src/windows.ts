import type { Range } from "@sdu/text";

/** A range of a long sequence. Its `core` is the part that it answers for; the rest is context. */
export interface Window extends Range {
  readonly core: Range;
}

/**
 * Covers `length` positions with windows of at most `size`. Their cores meet without overlapping,
 * and have `margin` positions of context on each side that is not an end of the sequence.
 */
export function splitWindows(length: number, size: number, margin: number): Window[] {
  const windows: Window[] = [];
  for (let done = 0; done < length; ) {
    const start = Math.max(0, done - margin);
    const end = Math.min(length, start + size);
    const core = { start: done, end: end === length ? end : end - margin };
    windows.push({ start, end, core });
    done = core.end;
  }
  return windows;
}
