import type { Encoder } from "@sdu/encoders";
import { openFolderStore, type StoreOptions, type VectorStore } from "@sdu/retrieval";
import { reasonOf, SduError } from "@sdu/text";

/** One document's example of one meaning. Its group is its short form, which is a `shortFormKey`. */
export interface LearnedRow {
  readonly shortForm: string;
  readonly expansion: string;
  /** What an answer cites. */
  readonly source: string;
}

export type LearnedStore = VectorStore<LearnedRow>;

const HOLDS = "learned";
const DATABASE = /^postgres(?:ql)?:\/\//i;
/** A mistyped URL or a connection string, either of which may hold a password. */
const NOT_A_PATH = /^\s*[\w+-]{2,}:\/|:\/\/|^postgres[^/]*:.*@|\bpassword=/i;

/**
 * Opens the store of a learned index, in a folder or at a `postgres://` URL. With an encoder, it
 * refuses an index that another made. To `write` is also to create it if it is absent.
 */
export async function openLearnedStore(
  place: string,
  options: { encoder?: Encoder; write?: boolean; signal?: AbortSignal } = {},
): Promise<LearnedStore> {
  const { encoder, write, signal } = options;
  const create =
    write && encoder
      ? ({
          dimensions: encoder.dimensions,
          storage: "int8",
          info: { holds: HOLDS, encoder: encoder.id },
        } as const)
      : undefined;
  const store = await openStore(place, { create, signal });
  const { info, location } = store;
  if (info.holds === HOLDS && (!encoder || info.encoder === encoder.id)) return store;
  await store.close();
  if (info.holds !== HOLDS) {
    throw new SduError("INVALID_INDEX", `${location}: this index was not made by sdu learn.`, {
      remedy: "Give another place.",
    });
  }
  throw new SduError(
    "ENCODER_MISMATCH",
    `${location}: the index was made by encoder ${info.encoder}, not by ${encoder?.id}.`,
    { remedy: "Use the model that made it, or learn again into a new index with this one." },
  );
}

async function openStore(place: string, options: StoreOptions): Promise<LearnedStore> {
  if (DATABASE.test(place)) {
    const { openPgVectorStore } = await import("@sdu/retrieval/pgvector").catch((cause) => {
      throw new SduError("DATABASE", `The PostgreSQL driver did not load (${reasonOf(cause)}).`, {
        remedy: "Install the packages pg and pgvector.",
        cause,
      });
    });
    return openPgVectorStore(place, options);
  }
  if (typeof place === "string" && place !== "" && !NOT_A_PATH.test(place))
    return openFolderStore(place, options);
  throw new SduError("INVALID_ARGUMENT", "An index is neither a folder nor a PostgreSQL URL.", {
    remedy: "Give a path, or postgres://USER@HOST/DATABASE.",
  });
}
