import type { Command } from "commander";
import type { Problems } from "../problems.js";

export function addLint(_program: Command, _problems: Problems): void {}
