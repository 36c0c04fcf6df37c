import type { SingleBar } from "cli-progress";

/** Wipes the bar from its line, so that something else can be printed. It comes back by itself. */
export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[2K");
}

/** A progress bar on stderr. It appears only on a terminal, and only for more than one document. */
export class Progress {
  #bar: SingleBar | undefined;
  #Bar: typeof SingleBar | undefined;
  #loading: Promise<void> | undefined;
  #bytes = 0;
  #total: number | undefined;

  readonly onRead = (bytes: number, total: number | undefined): void => {
    this.#bytes = bytes;
    this.#total = total;
  };

  update(documents: number): void {
    if (documents < 2 || !process.stderr.isTTY) return;
    // The library would slow the start, so it loads now, and the bar appears at a later update.
    this.#loading ??= import("cli-progress").then(({ SingleBar }) => {
      this.#Bar = SingleBar;
    });
    if (!this.#Bar) return;
    const payload = { documents: documents.toLocaleString("en") };
    if (!this.#bar) {
      const format = this.#total
        ? "[{bar}] {percentage}%  {documents} documents  {duration_formatted}"
        : "{documents} documents  {duration_formatted}";
      this.#bar = new this.#Bar({
        format,
        clearOnComplete: true,
        forceRedraw: true,
        linewrap: true,
      });
      this.#bar.start(this.#total ?? Number.MAX_SAFE_INTEGER, this.#bytes, payload);
    }
    this.#bar.update(this.#bytes, payload);
  }

  stop(): void {
    this.#bar?.stop();
  }
}
