import { printable } from "./printable.js";
import { clearProgress } from "./progress.js";

/** Prints each problem as one line on stderr, and counts them for the exit code. */
export class Problems {
  count = 0;

  report(message: string): void {
    this.count++;
    clearProgress();
    process.stderr.write(`sdu: ${printable(message)}\n`);
  }
}
