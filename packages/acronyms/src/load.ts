import { loadDisambiguator } from "@sdu/disambiguator";
import { loadTagger } from "@sdu/tagger";
import { Acronyms } from "./acronyms.js";

export interface LoadOptions {
  /** A model folder laid out like that of `@sdu/model-en`, which is the default. */
  readonly model?: string;
}

/** Loads the models. The default ones are installed with the package, so nothing is downloaded. */
export async function load(options: LoadOptions = {}): Promise<Acronyms> {
  const [tagger, disambiguator] = await Promise.all([
    loadTagger(options),
    loadDisambiguator(options),
  ]);
  return new Acronyms(tagger, disambiguator);
}
