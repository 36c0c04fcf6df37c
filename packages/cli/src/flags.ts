import { Option } from "commander";
import { count } from "./arguments.js";

export const deviceFlag = (): Option =>
  new Option("--device <device>", "where networks run (default: auto)").choices([
    "auto",
    "cpu",
    "cuda",
  ]);

export const jobsFlag = (): Option =>
  new Option("--jobs <n>", "how many cores to use (default: all, up to 8)").argParser(count);
