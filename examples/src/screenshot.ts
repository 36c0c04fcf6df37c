// Draws docs/screenshot.png: the page of examples/sample.txt, with the pointer on an acronym.
import { join } from "node:path";
import { launchBrowser } from "../../testing/browser.js";
import { sdu } from "../../testing/sdu.js";

const ROOT = join(import.meta.dirname, "../..");

const { code, stdout, stderr } = await sdu(["expand", "examples/sample.txt", "--format", "html"], {
  cwd: ROOT,
});
if (code !== 0) throw new Error(stderr);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1040, height: 535 } });
  await page.setContent(stdout);
  await page.getByRole("link", { name: "GPU" }).hover();
  await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
} finally {
  await browser.close();
}
