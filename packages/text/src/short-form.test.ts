import { expect, test } from "vitest";
import { looksLikeShortForm, shortFormKey } from "./short-form.js";

test.each([
  ["CNNs", "CNN"],
  ["CNN’s", "CNN"],
  ["OSes", "OS"],
  ["mAbs", "mAb"],
  ["U.S.", "US"],
  ["GC\u2011MS", "GC-MS"],
  ["ＣＰＵ", "CPU"],
  ["QoS", "QoS"],
  ["Gbps", "Gbps"],
  ["a.s.", "a.s."],
])("the key of %s is %s", (form, key) => expect(shortFormKey(form)).toBe(key));

test("tells the shape of an acronym from that of a word", () => {
  const words = ["CNN", "mRNA", "3D", "pH", "ЦМИ", "The", "rpm", "I", "2024"];
  expect(words.filter(looksLikeShortForm)).toEqual(words.slice(0, 5));
});
