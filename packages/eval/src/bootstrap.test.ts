import { expect, test } from "vitest";
import { bootstrap } from "./bootstrap.js";

test("the interval of a mean is that of the normal approximation, and is seeded", () => {
  const coins = Array.from({ length: 400 }, (_, index) => index % 2);
  const mean = (items) => items.reduce((sum, item) => sum + item, 0) / items.length;
  const interval = bootstrap(coins, mean, { resamples: 2000 });
  expect(interval.low).toBeCloseTo(0.5 - 1.96 * 0.025, 2);
  expect(interval.high).toBeCloseTo(0.5 + 1.96 * 0.025, 2);
  expect(bootstrap(coins, mean, { resamples: 2000 })).toEqual(interval);
  expect(() => bootstrap([], mean)).toThrow(/nothing to resample/);
});
