import { existsSync } from "node:fs";
import { type ReadOptions, readText } from "@sdu/documents";
import { looksLikeShortForm } from "@sdu/text";

const LIKE_A_PATH = /^[./~]|\\|\.\w{2,}$|\p{Ll}{4}/u;

/**
 * The acronyms of some allow-lists, for the option `allow`. A source that names no file and looks
 * like acronyms (`QZX`, `RL,CI/CD`) stands for itself. `encoding` is that of the files.
 */
export async function readAllowLists(
  sources: string | readonly string[],
  options: Pick<ReadOptions, "encoding"> = {},
): Promise<string[]> {
  const { parseAllowList } = await import("@sdu/lint");
  const read = async (source: string): Promise<string[]> => {
    const forms = source.trim().split(/[\s,;]+/);
    const isLiteral = forms.every((form) => looksLikeShortForm(form) && !LIKE_A_PATH.test(form));
    if (isLiteral && !existsSync(source)) return forms;
    return parseAllowList(await readText(source, options), source);
  };
  return (await Promise.all([sources].flat().map(read))).flat();
}
