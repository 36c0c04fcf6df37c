import { SduError } from "@sdu/text";
import { printable } from "./printable.js";
import { clearProgress } from "./progress.js";

/** A message without the user and password of any database URL that it quotes from the command line. */
export function withoutPasswords(message: string): string {
  return message.replace(/(postgres(?:ql)?:\/\/)\S*(?:@|password=)[^\s']*/gi, "$1…");
}

/** Prints each problem as one line on stderr, and counts them for the exit code. */
export class Problems {
  count = 0;

  report(message: string): void {
    this.count++;
    clearProgress();
    process.stderr.write(`sdu: ${printable(withoutPasswords(message))}\n`);
  }

  /** For the option `onError` of the libraries. */
  readonly onError = (error: SduError): void => this.report(error.message);

  /** Throws if bad input left a run with no documents, so that its empty output does not replace `out`. */
  checkSomeRead(documents: number, out: string | undefined): void {
    if (out === undefined || documents > 0 || this.count === 0) return;
    throw new SduError("INVALID_INPUT", `No document was read, so ${out} was not written.`, {
      remedy: "Mend the input, and run again.",
    });
  }
}
