import { json, jsonLines } from "./json.js";
import type { Renderer } from "./renderer.js";
import { table } from "./table.js";

/** Makes the renderer of each `--format` of `sdu expand`. */
export const FORMATS = {
  table: async (): Promise<Renderer> => table,
  json: async (): Promise<Renderer> => json,
  jsonl: async (): Promise<Renderer> => jsonLines,
  csv: async (): Promise<Renderer> => (await import("./csv.js")).csv,
  text: async (): Promise<Renderer> => (await import("./text.js")).createTextRenderer(),
  html: async (): Promise<Renderer> => (await import("./html/page.js")).html,
};

export type Format = keyof typeof FORMATS;
