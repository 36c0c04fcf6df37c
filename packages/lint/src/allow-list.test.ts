import { expect, test } from "vitest";
import { parseAllowList } from "./allow-list.js";

test.each([
  ["one a line", "QZX\nRL\nCI/CD\n"],
  ["CRLF and empty rows", "QZX\r\n\r\nRL\r\n \r\nCI/CD"],
  ["carriage returns", "QZX\rRL\rCI/CD"],
  ["commas", "QZX, RL,CI/CD,"],
  ["semicolons", "QZX;RL;\n;;\nCI/CD"],
  ["tabs", "QZX\tRL\tCI/CD"],
  ["spaces", "QZX RL  CI/CD"],
  ["no-break spaces", "\u00a0QZX\u00a0\nRL\u00a0CI/CD\u202f"],
  ["quotes", "\"QZX\",'RL',“CI/CD”"],
  ["comments", "# Ours, not NASA's\nQZX # like ABC, DEF\n// GHI\nRL\n#JKL\nCI/CD"],
  ["bullets", "- QZX\n* RL\n1. CI/CD"],
  ["a title", "Acronyms that ACME allows\n\nQZX\nRL\nCI/CD"],
  ["a title that starts with an acronym", "ACME house style, 2024\n\nQZX\nRL\nCI/CD"],
  ["a header", "Acronym\nQZX\nRL\nCI/CD"],
  ["a title and a header", "ACME\nACRONYMS:\nQZX\nRL\nCI/CD"],
  ["meanings", "QZX: quick zone\nRL - reinforcement learning\nCI/CD (builds, releases)"],
  ["meanings in a column", 'QZX,quick zone\nRL,Rollout\nCI/CD,"our builds, TLS"'],
  ["a CSV", 'Owner,Short Form,Note\nHR,QZX,"a,\nb"\n,,\nIT,RL,\nIT,CI/CD,NB'],
  ["a CSV with a title", "ACME list;;\n;;\nABBREVIATION;meaning\nQZX;a, b\nRL;c\nCI/CD;d"],
  ["a CSV whose cells hold commas", "sep=;\nnote;acronym\na, b;QZX\nc;RL\nd;CI/CD"],
  [
    "a Markdown table",
    "| Acronym | Meaning |\n| --- | --- |\n| QZX | a |\n| RL | b |\n| CI/CD | c |",
  ],
  ["JSON", '["QZX", "RL", "CI/CD"]'],
])("%s", (_, text) => {
  expect(parseAllowList(text)).toEqual(["QZX", "RL", "CI/CD"]);
});

test("a form of any shape can be listed", () => {
  expect(parseAllowList("rpm\nR&D\nC#\nU.S.")).toEqual(["rpm", "R&D", "C#", "U.S."]);
});

test("a list that is not yet filled in allows nothing", () => {
  expect(parseAllowList("# none yet\nacronym,meaning\n")).toEqual([]);
});

test.each([
  ["Dear all, please see the notes.", /list.txt: it holds no acronym/],
  ['["QZX",', /list.txt: this is not valid JSON/],
  ['{"allow": ["QZX"]}', /list.txt: this JSON is not an array of strings/],
])("%s is refused", (text, message) => {
  expect(() => parseAllowList(text, "list.txt")).toThrow(message);
});
