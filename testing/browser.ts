import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The browser that `SDU_CHROMIUM` names, or else one on the PATH. */
export const CHROMIUM: string | undefined =
  process.env.SDU_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** Starts headless Chromium. */
export function launchBrowser(): Promise<Browser> {
  if (!CHROMIUM)
    throw new Error("Chromium was not found. Put it on the PATH, or set SDU_CHROMIUM.");
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}
