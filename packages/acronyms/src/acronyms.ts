import { type Document, locator } from "@sdu/documents";
import { asMarkedText, type MarkedText, SduError, type Span } from "@sdu/text";
import type { Analysis } from "./analysis.js";
import type { AnalyzeOptions, Analyzer } from "./analyzer.js";
import { type LintOptions, type LocatedFinding, lintTexts } from "./lint/lint.js";

/** A string, a text with what its markup says, or a document from `readDocuments`. */
export type Text = string | MarkedText | Document;

/** Explains the acronyms of texts. Get one from `load`. */
export interface Acronyms {
  /** Finds a text's acronyms, links them to its definitions, and retrieves meanings for the rest. */
  analyze(text: Text, options?: AnalyzeOptions): Promise<Analysis>;
  /** The same as `analyze` on each text, but faster. */
  analyzeAll(texts: readonly Text[], options?: AnalyzeOptions): Promise<Analysis[]>;
  /** Checks how a text introduces and uses its acronyms. The findings are in the order of the text. */
  lint(text: Text, options?: LintOptions): Promise<LocatedFinding[]>;
  /** The same as `lint` on each text, but faster. */
  lintAll(texts: readonly Text[], options?: LintOptions): Promise<LocatedFinding[][]>;
  /** Waits for the calls at work, then frees the models' native memory, threads and connections. */
  close(): Promise<void>;
}

/** Puts the checks of arguments, and the orderly close, in front of an analyzer. */
export function acronymsOf(analyzer: Analyzer): Acronyms {
  const calls = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;
  const run = async <Result>(
    texts: readonly Text[],
    work: (documents: MarkedText[]) => Promise<Result>,
  ): Promise<Result> => {
    if (closing)
      throw new SduError("INVALID_ARGUMENT", "The models were closed.", {
        remedy: "Load them again.",
      });
    if (!Array.isArray(texts)) {
      throw new SduError("INVALID_ARGUMENT", "The texts are not an array.", {
        remedy: "Use analyze or lint for one text.",
      });
    }
    const call = work(texts.map(asMarkedText));
    calls.add(call);
    return call.finally(() => calls.delete(call));
  };
  const analyzeAll: Acronyms["analyzeAll"] = (texts, options = {}) =>
    run(texts, async (documents) => {
      const analyses = await analyzer.analyzeAll(documents, options);
      return analyses.map((analysis, index) => withPositions(analysis, documents[index]!));
    });
  const lintAll: Acronyms["lintAll"] = (texts, options = {}) =>
    run(texts, (documents) => lintTexts(analyzer, documents, options));
  return {
    analyze: async (text, options) => (await analyzeAll([text], options))[0]!,
    analyzeAll,
    lint: async (text, options) => (await lintAll([text], options))[0]!,
    lintAll,
    close() {
      closing ??= Promise.allSettled(calls).then(() => analyzer.close());
      return closing;
    },
  };
}

/** Adds each span's place in the source, where offsets do not index the source itself. */
function withPositions(
  analysis: Analysis,
  document: Pick<Document, "text" | "sourceMap">,
): Analysis {
  if (!document.sourceMap) return analysis;
  const locate = locator(document);
  const placed = <T extends Span>(span: T): T => ({ ...span, ...locate(span.start) });
  return {
    definitions: analysis.definitions.map(({ shortForm, longForm, confidence }) => ({
      shortForm: placed(shortForm),
      longForm: placed(longForm),
      confidence,
    })),
    mentions: analysis.mentions.map(placed),
    glossary: analysis.glossary,
  };
}
