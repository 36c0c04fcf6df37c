import { SduError } from "@sdu/text";
import { load } from "cheerio";
import type { Pair } from "./pair-score.js";

/** A record of a BioC collection, with the definitions that are marked in it. */
export interface BiocDocument {
  readonly id: string;
  /** Its passages, with a blank line between them. */
  readonly text: string;
  readonly pairs: readonly Pair[];
}

/** Parses BioC XML whose relations join a `ShortForm` and a `LongForm`, as in MED1250. */
export function parseBioc(xml: string): BiocDocument[] {
  const $ = load(xml, { xml: true });
  const documents = $("collection > document").toArray();
  if (documents.length === 0) {
    throw new SduError("INVALID_INPUT", "The XML has no BioC documents.", {
      remedy: "Give a file with <document> elements inside a <collection>.",
    });
  }
  return documents.map((element) => {
    const document = $(element);
    const id = document.children("id").text();
    const forms = new Map(
      document
        .find("annotation")
        .toArray()
        .map((form) => [form.attribs.id, $(form).children("text").text()]),
    );
    const pairs = document
      .find("relation")
      .toArray()
      .map((relation) => {
        const formOf = (role: string): string => {
          const form = forms.get($(relation).children(`node[role=${role}]`).attr("refid"));
          if (form !== undefined) return form;
          throw new SduError("INVALID_INPUT", `A relation of BioC document ${id} has no ${role}.`, {
            remedy:
              "Give each relation a ShortForm node and a LongForm node that name annotations.",
          });
        };
        return { shortForm: formOf("ShortForm"), longForm: formOf("LongForm") };
      });
    const passages = document
      .find("passage > text")
      .toArray()
      .map((text) => $(text).text());
    return { id, text: passages.join("\n\n"), pairs };
  });
}
