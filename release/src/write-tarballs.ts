// npm run tarballs [-- PACKAGE...]: fills tarballs/ with those packages, and all of ours that they need.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, withDependencies } from "./packages.js";
import { pack, tarballOf } from "./tarballs.js";

const names = process.argv.slice(2).map((name) => name.replace(/^(@sdu\/)?/, "@sdu/"));
const packages = withDependencies(names.length > 0 ? names : ["@sdu/cli"]);
const folder = join(ROOT, "tarballs");
rmSync(folder, { recursive: true, force: true });
await pack(packages, folder);
for (const packed of packages) console.log(tarballOf(packed, folder));
