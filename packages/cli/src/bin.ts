#!/usr/bin/env node
import { run } from "./program.js";

const code: number = await run(process.argv.slice(2));
// Exits at once, since a stdin that is still open would keep the process waiting.
process.stdout.write("", () => process.exit(code));
