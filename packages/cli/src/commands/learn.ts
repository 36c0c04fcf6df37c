import type { Command } from "commander";
import type { Problems } from "../problems.js";

export function addLearn(_program: Command, _problems: Problems): void {}
