import { loadEncoder } from "@sdu/encoders";
import { expect, test } from "vitest";
import { tempFolder } from "../../../testing/temp-folder.js";
import { buildSenseIndex } from "./build-sense-index.js";
import { contextOf } from "./context.js";
import { SenseIndex } from "./sense-index.js";

const encoder = await loadEncoder();
const usage = (text) => ({
  shortForm: "RF",
  text,
  mentions: [{ start: text.indexOf("RF"), end: text.indexOf("RF") + 2 }],
});
const examples = [
  ["Random Forests", "RF classifiers grow trees"],
  ["random forest", "an RF with bagging"],
  ["random forest", "the RF regressor"],
  ["Random Forest", "RF beats boosting"],
  ["radio frequency", "an RF antenna"],
].map(([expansion, text], source) => ({ ...usage(text), expansion, source: `doc${source}` }));

test("spellings are merged, the nearest meaning comes first, and an index survives saving", async () => {
  const folder = tempFolder()();
  await (await buildSenseIndex(examples, { encoder })).save(folder);
  const index = await SenseIndex.load(folder, encoder);
  expect(index.meanings("RFs")).toEqual([
    { expansion: "random forest", count: 4 },
    { expansion: "radio frequency", count: 1 },
  ]);
  expect(index.size).toBe(3);
  const [vector] = await encoder.encode([contextOf(usage("a wireless RF transmitter"))]);
  expect(index.compare({ shortForm: "RF", vector })[0]).toMatchObject({
    expansion: "radio frequency",
    source: "doc4",
  });
  await expect(SenseIndex.load(folder, { id: "other" })).rejects.toMatchObject({
    code: "ENCODER_MISMATCH",
  });
});

test("the context of a long document is bounded, and its focus slices the mentions", () => {
  const text = `${"word ".repeat(2000)}RF `.repeat(50);
  const mentions = [...text.matchAll(/RF/g)].map(({ index }) => ({ start: index, end: index + 2 }));
  const context = contextOf({ shortForm: "RF", text, mentions });
  expect(context.text.length).toBeLessThan(13_000);
  expect(context.focus.map(({ start, end }) => context.text.slice(start, end))).toEqual(
    new Array(4).fill("RF"),
  );
  expect(() =>
    contextOf({ shortForm: "RF", text: "RF", mentions: [{ start: 1, end: 3 }] }),
  ).toThrow(/outside its text/);
});
