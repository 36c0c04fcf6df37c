/** What went wrong, for programs to branch on. */
export type ErrorCode =
  | "INVALID_ARGUMENT"
  | "INVALID_INPUT"
  | "UNREADABLE_INPUT"
  | "UNWRITABLE_OUTPUT"
  | "MODEL_NOT_FOUND"
  | "INVALID_MODEL"
  | "NEWER_FORMAT"
  | "INVALID_INDEX"
  | "ENCODER_MISMATCH"
  | "INPUT_TOO_LARGE"
  | "DEVICE_UNAVAILABLE"
  | "DATABASE"
  | "NETWORK";

/** The error that every sdu package throws. Its message is the problem, then the remedy. */
export class SduError extends Error {
  override readonly name: string = "SduError";
  readonly code: ErrorCode;
  /** What the user can do about it. */
  readonly remedy: string;

  constructor(code: ErrorCode, problem: string, options: { remedy: string; cause?: unknown }) {
    super(`${problem} ${options.remedy}`, options);
    this.code = code;
    this.remedy = options.remedy;
  }
}

/** The message of anything thrown, without a final full stop, to quote inside another message. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\.$/, "");
}
