import type { Encoder } from "@sdu/encoders";
import { VectorIndex } from "@sdu/retrieval";
import { SduError } from "@sdu/text";

/** What the items of an index are. */
type Holds = "sense" | "example";

/** An empty index that names the encoder of its vectors. */
export function createIndex<Item>(
  encoder: Pick<Encoder, "id" | "dimensions">,
  holds: Holds,
): VectorIndex<Item> {
  const info = { holds, encoder: encoder.id };
  return VectorIndex.from<Item>(
    { items: [], vectors: [] },
    { dimensions: encoder.dimensions, storage: "int8", info },
  );
}

/** Opens such an index, and refuses one with other items or from another encoder. */
export async function loadIndex<Item>(
  folder: string,
  encoder: Pick<Encoder, "id">,
  holds: Holds,
): Promise<VectorIndex<Item>> {
  const index = await VectorIndex.load<Item>(folder);
  const { info } = index;
  if (info.holds !== holds) {
    throw new SduError("INVALID_INDEX", `${folder}: this is no ${holds} index.`, {
      remedy: "Check the path.",
    });
  }
  if (info.encoder === encoder.id) return index;
  throw new SduError(
    "ENCODER_MISMATCH",
    `${folder}: the index was made by encoder ${info.encoder}, not by ${encoder.id}.`,
    {
      remedy: "Use the model that made it, or build it again with this one.",
    },
  );
}
