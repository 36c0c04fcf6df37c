import { SduError } from "@sdu/text";
import type { WordTagger } from "./word-tagger.js";

/** Averages the logits of taggers. They are for words, so the taggers' tokenizers may differ. */
export function ensemble(members: readonly WordTagger[]): WordTagger {
  if (members.length === 0) {
    throw new SduError("INVALID_ARGUMENT", "An ensemble has no members.", {
      remedy: "Give at least one model.",
    });
  }
  return {
    async logits(passages, options) {
      let means: Float32Array[] | undefined;
      for (const member of members) {
        const before = means;
        means = (await member.logits(passages, options)).map((logits, index) =>
          logits.map((logit, at) => (before?.[index]?.[at] ?? 0) + logit / members.length),
        );
      }
      return means!;
    },
    async close() {
      await Promise.all(members.map((member) => member.close()));
    },
  };
}
