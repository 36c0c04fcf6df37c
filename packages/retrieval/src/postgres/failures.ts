import { reasonOf, SduError } from "@sdu/text";
import type { Address } from "./address.js";

/** A lost connection, a server that is restarting or full, a deadlock, or a transaction that idled. */
const PASSING = /^(?:08|57P0[1235]|53300|40001|40P01|25P03|ECONNRESET|EPIPE|ETIMEDOUT)/;
const UNREACHABLE =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOENT)|timeout expired/;
/** The driver gives these no code. */
const DROPPED = /Connection terminated|is not queryable/;

/** By SQLSTATE, or else by message. The first that matches counts. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^28|SASL/, "Check the user, and the password in the URL or in PGPASSWORD."],
  [/^3D000/, "Check the name of the database, or make it with createdb."],
  [/^42501.*"vector"/, "Have a superuser run CREATE EXTENSION vector in that database."],
  [/^(?:0A000|58P01).*vector/, "Install pgvector on the server."],
  [/^42704.*vector/, "Put the schema of the vector extension on the user's search_path."],
  [
    /^42501/,
    "Have the user granted SELECT on the index's tables; a writer also needs INSERT, UPDATE and DELETE, and the first one CREATE on the schema.",
  ],
  [
    /^(?:42P07|42703)/,
    "Those tables are not an index's: choose another name with ?index= in the URL.",
  ],
  [/^25006/, "Write to the primary server, not to a replica."],
  [/^53100/, "Make room on the server's disk."],
  [UNREACHABLE, "Check the host and the port, and that the server is running."],
  [DROPPED, "Check the network and the server, and run it again."],
];

/** Whether trying again may help. A server that was never reached is taken to be wrongly named. */
export function mayPass(error: unknown, reached: boolean): boolean {
  const text = `${codeOf(error)} ${reasonOf(error)}`;
  return PASSING.test(text) || DROPPED.test(text) || (reached && UNREACHABLE.test(text));
}

/** The driver's error as ours. It has no `cause`, because the driver's may hold the password. */
export function databaseError(error: unknown, { location, redact }: Address): SduError {
  const reason = reasonOf(error) || codeOf(error);
  const known = REMEDIES.find(([pattern]) => pattern.test(`${codeOf(error)} ${reason}`));
  return new SduError("DATABASE", `${location}: ${redact(reason)}.`, {
    remedy: known?.[1] ?? "Check the URL, and the server's log.",
  });
}

function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code ?? "");
}
