import type { Answer, DisambiguateOptions, Disambiguator, Usage } from "@sdu/disambiguator";
import { type Span, shortFormKey } from "@sdu/text";
import type { Mention } from "./analysis.js";
import { splitCompound } from "./compounds.js";

/** A text, and the mentions that it does not define. */
export interface Question {
  readonly text: string;
  readonly spans: readonly Span[];
}

/** Gives each question's mentions with their meanings, on this thread or on another. */
export interface Retriever {
  retrieve(questions: readonly Question[], options: DisambiguateOptions): Promise<Mention[][]>;
}

/** By short form, since an acronym has one meaning in a text. */
type Answers = Map<string, Answer>;

/** Retrieves on this thread. A compound that stays unknown may be made of acronyms that are not. */
export async function retrieve(
  disambiguator: Disambiguator,
  questions: readonly Question[],
  options: DisambiguateOptions,
): Promise<Mention[][]> {
  const answers = questions.map((): Answers => new Map());
  const isKnown = (form: string): boolean => disambiguator.knows(form);
  await ask(disambiguator, questions, answers, options);
  const split = questions.map(({ text, spans }, at) => {
    const parts: Span[] = [];
    for (const span of spans) {
      const isUnknown = answers[at]!.get(shortFormKey(span.text))!.status === "unknown";
      const own = isUnknown ? splitCompound(span, isKnown) : [];
      if (own.length > 0) parts.push(...own);
      else parts.push(span);
    }
    return { text, spans: parts };
  });
  await ask(disambiguator, split, answers, options);
  return split.map(({ spans }, at) =>
    spans.map(({ text, start, end }) =>
      Object.assign({ text, start, end }, answers[at]!.get(shortFormKey(text))!),
    ),
  );
}

/** Gets an answer for each acronym that has none yet. */
async function ask(
  disambiguator: Disambiguator,
  questions: readonly Question[],
  all: readonly Answers[],
  options: DisambiguateOptions,
): Promise<void> {
  const usages: (Usage & { answers: Answers })[] = [];
  for (const [at, { text, spans }] of questions.entries()) {
    const answers = all[at]!;
    const groups = new Map<string, Span[]>();
    for (const span of spans) {
      const shortForm = shortFormKey(span.text);
      if (answers.has(shortForm) || groups.get(shortForm)?.push(span)) continue;
      const mentions = [span];
      groups.set(shortForm, mentions);
      usages.push({ shortForm, text, mentions, answers });
    }
  }
  const found = await disambiguator.disambiguate(usages, options);
  for (const [at, { answers, shortForm }] of usages.entries()) answers.set(shortForm, found[at]!);
}
