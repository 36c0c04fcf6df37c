import { fileURLToPath } from "node:url";

export const folder = fileURLToPath(new URL("model", import.meta.url));
