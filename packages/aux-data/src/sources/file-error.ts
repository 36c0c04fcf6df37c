import { reasonOf, SduError } from "@sdu/text";

/** What the file system threw about `path`, as an error with a remedy. Anything else stays as it is. */
export function fileError(path: string, cause: unknown): unknown {
  if (!(cause as NodeJS.ErrnoException | undefined)?.syscall) return cause;
  return new SduError("UNWRITABLE_OUTPUT", `${path}: cannot write (${reasonOf(cause)}).`, {
    remedy: "Check the path, its permissions, and that the disk has room.",
    cause,
  });
}
