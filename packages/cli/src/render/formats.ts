import { json, jsonLines } from "./json.js";
import type { Renderer } from "./renderer.js";
import { table } from "./table.js";

/** Makes the renderer of each `--format` of `sdu expand`. */
export const FORMATS = {
  table: async (): Promise<Renderer> => table,
  json: async (): Promise<Renderer> => json,
  jsonl: async (): Promise<Renderer> => jsonLines,
};

export type Format = keyof typeof FORMATS;
