import { existsSync } from "node:fs";
import { join } from "node:path";
import { type DisambiguatorOptions, loadDisambiguator } from "@sdu/disambiguator";
import { loadTagger } from "@sdu/tagger";
import { Lazy } from "@sdu/text";
import { LocalAnalyzer } from "./local-analyzer.js";

/** What to load, as plain data that a worker thread can be sent. */
export type Settings = DisambiguatorOptions;

/** The model, if it is more than a tagger. One with only some of these parts is incomplete, and says so. */
export function retrievalModel(model: string | undefined): string | undefined {
  const parts = ["encoder", "index", "lists", "sense-ranker"];
  return model && parts.some((part) => existsSync(join(model, part))) ? model : undefined;
}

/** Loads the models on the calling thread. */
export async function loadAnalyzer(settings: Settings): Promise<LocalAnalyzer> {
  const { dictionary = [], index = [], device, threads } = settings;
  const model = retrievalModel(settings.model);
  const disambiguator = new Lazy(() => loadDisambiguator({ ...settings, model }));
  try {
    // The default knowledge waits until a text needs it. The user's own is opened now, so that its faults show.
    const learned = model || index.length > 0 ? (await disambiguator.get()).learnedForms : [];
    const shortForms = dictionary.map(({ shortForm }) => shortForm).concat(learned);
    return new LocalAnalyzer(
      await loadTagger({ model: settings.model, shortForms, device, threads }),
      disambiguator,
    );
  } catch (error) {
    await disambiguator.close((opened) => opened.close());
    throw error;
  }
}
