// The flags that several commands share.
import { Option } from "commander";
import { count, repeated } from "./arguments.js";

/** `--format`, whose default is the first of `formats`. `what` is what the command prints. */
export const formatFlag = (what: string, formats: readonly string[]): Option =>
  new Option("--format <format>", `how to print the ${what}`).choices(formats).default(formats[0]);

export const dictionaryFlag = (): Option =>
  new Option("--dictionary <file>", "your own meanings, as CSV, TSV or JSON; repeatable").argParser(
    repeated,
  );

export const indexFlag = (): Option =>
  new Option(
    "--index <place>",
    "a folder or postgres:// URL that sdu learn wrote; repeatable",
  ).argParser(repeated);

export const fieldFlag = (): Option =>
  new Option(
    "--field <name>",
    "the field of a JSON line or CSV row that holds its text (default: text, else abstract)",
  );

export const encodingFlag = (): Option =>
  new Option("--encoding <name>", "the encoding of the input (default: utf-8)");

export const modelFlag = (): Option =>
  new Option("--model <name>", "en (default), sdu21, a folder or a Hugging Face id");

export const outFlag = (): Option =>
  new Option("--out <file>", "write to this file instead of stdout");

export const deviceFlag = (): Option =>
  new Option("--device <device>", "where networks run (default: auto)").choices([
    "auto",
    "cpu",
    "cuda",
  ]);

export const jobsFlag = (): Option =>
  new Option("--jobs <n>", "how many cores to use (default: all, up to 8)").argParser(count);
