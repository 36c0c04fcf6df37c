import { isDeepStrictEqual } from "node:util";
import { SduError } from "@sdu/text";
import { hasMeta, readTable, readTableIfAny } from "./read-folder.js";
import { compareNames, type Row, toRows, toSettings } from "./rows.js";
import { Table } from "./table.js";
import {
  checkWritable,
  distinctSources,
  type Source,
  type StoreOptions,
  type VectorStore,
} from "./vector-store.js";

/**
 * Opens the store in a folder. It answers from memory, as the folder was at the opening or at its own
 * last write. Each write reads the folder again and rewrites it whole, so give it many sources at once.
 */
export async function openFolderStore<Item>(
  folder: string,
  options: StoreOptions = {},
): Promise<VectorStore<Item>> {
  const write = async (make: () => Table<Item>, signal?: AbortSignal): Promise<Table<Item>> => {
    const { writeTable } = await import("./write-folder.js");
    await writeTable(folder, make, signal);
    return readTable(folder);
  };
  const openOrCreate = async (): Promise<Table<Item>> => {
    if (!options.create) return readTable(folder);
    const empty = Table.from<Item>(toSettings(options.create));
    const existing = hasMeta(folder) && readTableIfAny<Item>(folder);
    return existing || write(() => readTableIfAny(folder) ?? empty, options.signal);
  };
  options.signal?.throwIfAborted();
  let table = await openOrCreate();
  const { settings } = table;

  const change = async (
    removed: readonly string[],
    sources: readonly Source<Item>[],
    signal?: AbortSignal,
  ): Promise<void> => {
    checkWritable(options, folder);
    if (removed.length + sources.length === 0) return;
    const added = sources.flatMap((source) => toRows(source, settings, source.name));
    table = await write(() => {
      const latest = readTable<Item>(folder);
      if (isDeepStrictEqual(latest.settings, settings))
        return merge(latest, removed, sources, added);
      throw new SduError("INVALID_INDEX", `${folder}: another index has taken this one's place.`, {
        remedy: "Open it again.",
      });
    }, signal);
  };
  return {
    location: folder,
    dimensions: settings.dimensions,
    info: settings.info,
    replace: async (sources, { signal } = {}) => change([], distinctSources(sources), signal),
    remove: (names, { signal } = {}) => change(names, [], signal),
    sources: async () => new Map(table.records.versions()),
    groups: async () => table.groups.names(),
    items: async (group) => table.items(group),
    searchAll: (queries, searchOptions = {}) => table.searchAll(queries, searchOptions),
    close: async () => {},
  };
}

function merge<Item>(
  table: Table<Item>,
  removed: readonly string[],
  sources: readonly Source<Item>[],
  added: readonly Row<Item>[],
): Table<Item> {
  const gone = new Set<string | undefined>(removed.concat(sources.map(({ name }) => name)));
  const versions = [...table.records.versions()]
    .filter(([name]) => !gone.has(name))
    .concat(sources.map(({ name, version }) => [name, version]))
    .sort(([a], [b]) => compareNames(a, b));
  const rows = table
    .rows()
    .filter(({ source }) => !gone.has(source))
    .concat(added)
    .sort((a, b) => compareNames(a.source, b.source));
  return Table.from(table.settings, rows, new Map(versions));
}
