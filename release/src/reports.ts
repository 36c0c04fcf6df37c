import { join } from "node:path";
import { apiReports } from "./api-reports.js";
import { readHelp } from "./help.js";
import { ROOT, readPackages } from "./packages.js";

/** Where the reports are kept. */
export const REPORTS: string = join(ROOT, "api");

/** What each file in `api/` should hold, from the built packages. */
export async function makeReports(): Promise<Record<string, string>> {
  const reports = {
    "sdu-help.txt": [...(await readHelp()).values()].join(`\n${"-".repeat(80)}\n\n`),
  };
  const libraries = [...apiReports(readPackages())].map(([specifier, report]) => [
    `${specifier.replace("@sdu/", "").replace("/", ".")}.md`,
    report,
  ]);
  return { ...reports, ...Object.fromEntries(libraries) };
}
