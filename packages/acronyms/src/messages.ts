import { type ErrorCode, type MarkedText, reasonOf, SduError } from "@sdu/text";
import type { AnalyzeOptions } from "./analyzer.js";
import type { Question } from "./retriever.js";

/** Work for a worker thread. */
export type Task = { readonly options: Omit<AnalyzeOptions, "signal"> } & (
  | { readonly kind: "analyze"; readonly texts: readonly MarkedText[] }
  | { readonly kind: "retrieve"; readonly questions: readonly Question[] }
);

/** What a worker thread is told. */
export type Request =
  | (Task & { readonly id: number })
  | { readonly kind: "abort"; readonly id: number }
  | { readonly kind: "close" };

/** Its answer to a request, or to its start, whose id is 0. Analyses go as JSON, which is faster than a clone. */
export type Reply = { readonly id: number } & (
  | { readonly json: string }
  | { readonly error: SentError }
);

/** An error, since a clone would lose its class and its code. */
interface SentError {
  readonly problem: string;
  readonly code?: ErrorCode;
  readonly remedy?: string;
}

/** An error as plain data. */
export function sendError(error: unknown): SentError {
  if (!(error instanceof SduError)) return { problem: reasonOf(error) };
  const { message, code, remedy } = error;
  return { problem: message.slice(0, -remedy.length - 1), code, remedy };
}

/** Undoes {@link sendError}. */
export function receiveError({ problem, code, remedy = "" }: SentError): Error {
  return code ? new SduError(code, problem, { remedy }) : new Error(problem);
}
