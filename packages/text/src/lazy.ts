import { SduError } from "./error.js";

/** A resource that is opened when it is first needed, and only once. */
export class Lazy<T> {
  #value: Promise<T> | undefined;
  #isClosed = false;

  constructor(private readonly open: () => Promise<T>) {}

  async get(): Promise<T> {
    if (this.#isClosed) {
      throw new SduError("INVALID_ARGUMENT", "This model was closed.", {
        remedy: "Load it again.",
      });
    }
    this.#value ??= this.open();
    return this.#value;
  }

  /** Calls `release` if the resource was opened, and is not yet closed. */
  async close(release: (value: T) => Promise<void>): Promise<void> {
    const opening = this.#value;
    [this.#value, this.#isClosed] = [undefined, true];
    await opening?.then(release, () => {});
  }
}
