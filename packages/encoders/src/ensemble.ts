import { SduError } from "@sdu/text";
import type { Encoder } from "./encoder.js";

/** An encoder whose cosine is the mean of its members' cosines: it sets their vectors end to end. */
export function ensembleEncoder(members: readonly Encoder[]): Encoder {
  if (members.length === 0) {
    throw new SduError("INVALID_ARGUMENT", "An ensemble has no members.", {
      remedy: "Give at least one encoder.",
    });
  }
  const dimensions = members.reduce((sum, member) => sum + member.dimensions, 0);
  return {
    id: members.map(({ id }) => id).join("+"),
    dimensions,
    async encode(texts, options) {
      const joined = texts.map(() => new Float32Array(dimensions));
      let offset = 0;
      for (const member of members) {
        for (const [index, vector] of (await member.encode(texts, options)).entries()) {
          joined[index]!.set(
            vector.map((value) => value / Math.sqrt(members.length)),
            offset,
          );
        }
        offset += member.dimensions;
      }
      return joined;
    },
    async close() {
      await Promise.all(members.map((member) => member.close()));
    },
  };
}
