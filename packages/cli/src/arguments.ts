import type { Input } from "@sdu/documents";
import { SduError } from "@sdu/text";
import { InvalidArgumentError } from "commander";

/** Parses the value of a flag that takes a number from 0 to 1. */
export function fraction(value: string): number {
  const number = value.trim() === "" ? Number.NaN : Number(value);
  if (number >= 0 && number <= 1) return number;
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.8.");
}

/** The inputs that paths name. `-`, or no path at all, is stdin. */
export function inputsOf(paths: readonly string[]): Input[] {
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new SduError("INVALID_ARGUMENT", "There is nothing to read.", {
      remedy: "Name files or folders, pipe text in, or pass - to type it.",
    });
  }
  return (paths.length > 0 ? paths : ["-"]).map((path) =>
    path === "-" ? { name: "stdin", bytes: process.stdin } : path,
  );
}

/** Parses the value of a flag that takes a number from 0 up. */
export function quantity(value: string): number {
  if (/^\d*\.?\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a number from 0 up.");
}

/** Collects the values of a flag that can be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Parses the value of a flag that takes a whole number from 1 to 256. */
export function count(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= 256) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 to 256.");
}
