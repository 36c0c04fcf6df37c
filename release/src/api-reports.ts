import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from "@microsoft/api-extractor";
import { entryPoints, type Package, ROOT } from "./packages.js";

/** Leaves the signatures: whether a member has a comment is no part of the API. */
function signaturesOf(report: string): string {
  return /^```ts\n(.*)^```/ms
    .exec(report)![1]!
    .replace(/^ *\/\/.*\n/gm, "")
    .trim();
}

/** The declarations of each entry point of built packages, with the unexported types that they use. */
export function apiReports(packages: readonly Package[]): Map<string, string> {
  const scratch = mkdtempSync(join(tmpdir(), "sdu-api-"));
  const entries = packages.flatMap((owner) =>
    entryPoints(owner).map((entry) => ({ ...entry, folder: owner.folder })),
  );
  const compilerOptions = {
    module: "NodeNext",
    target: "ES2023",
    lib: ["ES2023"],
    strict: true,
    skipLibCheck: true,
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  };
  const configs = entries.map(({ folder, types }) =>
    ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(folder, "package.json"),
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName: "report",
          reportFolder: scratch,
          reportTempFolder: join(scratch, "new"),
        },
        messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
      },
    }),
  );
  try {
    const compilerState = CompilerState.create(configs[0]!, {
      additionalEntryPoints: entries.map(({ types }) => types),
    });
    return new Map(
      entries.map(({ specifier }, at) => {
        Extractor.invoke(configs[at]!, {
          compilerState,
          localBuild: true,
          messageCallback(message): void {
            message.handled = true;
          },
        });
        const signatures = signaturesOf(readFileSync(join(scratch, "new/report.api.md"), "utf8"));
        return [specifier, `# ${specifier}\n\n\`\`\`ts\n${signatures}\n\`\`\`\n`];
      }),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
