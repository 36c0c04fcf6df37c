import { readRecords } from "@sdu/documents";
import { dataPath } from "sdu-training/corpus";

export type Pairs = readonly (readonly [shortForm: string, expansion: string])[];

/** A Wikipedia article from AcX, with the acronyms that it defines and those that it does not. */
export interface Article {
  readonly text: string;
  readonly defined: Pairs;
  readonly undefined: Pairs;
}

export async function readArticles(data: string): Promise<Article[]> {
  const articles: Article[] = [];
  for await (const { fields } of readRecords(dataPath(data, "wikipedia/sample.jsonl")))
    articles.push(fields as unknown as Article);
  return articles;
}
