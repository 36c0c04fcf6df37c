// npm run reports: rewrites api/.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeReports, REPORTS } from "./reports.js";

const reports = await makeReports();
rmSync(REPORTS, { recursive: true, force: true });
mkdirSync(REPORTS);
for (const [name, report] of Object.entries(reports)) writeFileSync(join(REPORTS, name), report);
