import { setImmediate } from "node:timers/promises";

/** About 10 ms of work. */
const CHARACTERS_BETWEEN_PAUSES = 100_000;

/** Breaks long work on texts into slices, so that timers fire and an abort is seen. */
export class Pacer {
  #done = 0;

  constructor(private readonly signal?: AbortSignal) {
    signal?.throwIfAborted();
  }

  /** Counts work on so many characters, and says whether it is time to `pause`. */
  isDue(characters: number): boolean {
    this.#done += characters + 20;
    return this.#done >= CHARACTERS_BETWEEN_PAUSES;
  }

  /** Lets the event loop run. Throws if the work was aborted. */
  async pause(): Promise<void> {
    this.#done = 0;
    await setImmediate();
    this.signal?.throwIfAborted();
  }
}
