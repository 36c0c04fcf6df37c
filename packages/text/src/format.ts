import { type ErrorCode, SduError } from "./error.js";

/** The fields that the `meta.json` of every model folder and index folder has. */
export interface FolderMeta {
  readonly kind: string;
  readonly format: number;
}

/**
 * Parses the `meta.json` of a folder, and throws unless it is of the expected kind and of a format
 * no newer than the expected one. `code` is that of the error for a damaged or foreign folder.
 */
export function parseFolderMeta<Meta extends FolderMeta>(
  json: string,
  expected: FolderMeta & { folder: string; code: ErrorCode },
): Meta {
  const { folder, code } = expected;
  let meta: Partial<Meta> | null = null;
  try {
    meta = JSON.parse(json);
  } catch {
    // Reported below, together with JSON that is not a meta.json.
  }
  if (typeof meta?.kind !== "string" || typeof meta.format !== "number") {
    throw new SduError(code, `${folder}: meta.json is damaged, or was not written by sdu.`, {
      remedy: "Copy or build the folder again.",
    });
  }
  if (meta.kind !== expected.kind) {
    throw new SduError(code, `${folder}: the folder is of kind "${meta.kind}".`, {
      remedy: `Give one of kind "${expected.kind}".`,
    });
  }
  if (meta.format > expected.format) {
    const problem = `${folder}: format ${meta.format} is newer than format ${expected.format}, which this version reads.`;
    throw new SduError("NEWER_FORMAT", problem, { remedy: "Upgrade sdu." });
  }
  return meta as Meta;
}
