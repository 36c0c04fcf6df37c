import { SduError } from "@sdu/text";
import pg from "pg";

/** Where an index is. */
export interface Address {
  readonly url: string;
  /** The prefix of its tables, which is safe inside SQL. */
  readonly index: string;
  /** The server, database and index, for messages. */
  readonly location: string;
  /** Blanks the password out of a text. */
  redact(text: string): string;
}

const DEFAULT_INDEX = "sdu";

/** Reads a `postgres://` URL. Its errors quote none of it, since any part of a malformed one may be the password. */
export function parseAddress(url: string): Address {
  const [, path, query = ""] =
    /^postgres(?:ql)?:\/\/[^/?#]*(\/[^?#]*|)(?:\?([^#]*))?$/i.exec(url) ?? [];
  const parameters = new URLSearchParams(query);
  // An unescaped / or ? in a password, or a mistyped ? or & before one, moves it into another part.
  const spilt =
    path === undefined ||
    /[@=]/.test(path) ||
    [...parameters].some(
      ([name, value]) =>
        (name !== "password" && /password=/i.test(value)) ||
        (name !== "password" && name !== "user" && `${name}${value}`.includes("@")),
    );
  const client = spilt ? undefined : parseAsDriver(url);
  if (!client) {
    throw new SduError(
      "INVALID_ARGUMENT",
      "The database URL is malformed, or names a file that cannot be read.",
      {
        remedy:
          "Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any / ? # @ or % in the password percent-encoded.",
      },
    );
  }
  const index = parameters.get("index") ?? DEFAULT_INDEX;
  if (!/^[a-z][a-z\d_]{0,39}$/.test(index)) {
    throw new SduError("INVALID_ARGUMENT", "The database URL has an invalid ?index= name.", {
      remedy: "Give up to 40 lower-case letters, digits and underscores, a letter first.",
    });
  }
  const { host, port, database, password } = client;
  const redact = (text: string): string => (password ? text.replaceAll(password, "***") : text);
  const suffix = index === DEFAULT_INDEX ? "" : `?index=${index}`;
  const location = `postgres://${redact(`${host}:${port}/${database ?? ""}${suffix}`)}`;
  return { url, index, location, redact };
}

/** A client that is never connected, for its reading of the URL and of the PG* variables. */
function parseAsDriver(url: string): pg.Client | undefined {
  try {
    return new pg.Client(url);
  } catch {
    return undefined;
  }
}
