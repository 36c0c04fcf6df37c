import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { SduError } from "@sdu/text";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));

/** Runs a module of `sdu_training` through uv. Each entry of `flags` becomes `--name value`. */
export async function runPython(
  module: string,
  flags: Readonly<Record<string, string | number | undefined>>,
): Promise<void> {
  const args = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  const command = [
    "run",
    "--quiet",
    "--project",
    PROJECT,
    "python",
    "-m",
    `sdu_training.${module}`,
  ];
  const child = spawn("uv", [...command, ...args], {
    // Its progress goes to stderr, so that stdout holds only results.
    stdio: ["ignore", 2, 2],
    // Threads that spin while they wait make training several times slower on a busy machine.
    env: { ORT_DISABLE_TELEMETRY: "1", OMP_WAIT_POLICY: "PASSIVE", ...process.env },
  });
  const [code] = await once(child, "exit").catch((cause: unknown) => {
    const remedy = "Install it: pip install uv.";
    throw new SduError("INVALID_ARGUMENT", "Training needs uv, which did not start.", {
      remedy,
      cause,
    });
  });
  if (code === 0) return;
  throw new SduError("INVALID_ARGUMENT", `sdu_training.${module} failed.`, {
    remedy: "Its message is above.",
  });
}
