import { SduError, seededRandom } from "@sdu/text";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export interface BootstrapOptions {
  /** Default: 1000. */
  readonly resamples?: number;
  /** Default: 0.95. */
  readonly level?: number;
  /** Default: 1. */
  readonly seed?: number;
}

/** A percentile interval for a statistic, from resampling its items (sentences or documents) with replacement. */
export function bootstrap<Item>(
  items: readonly Item[],
  statistic: (items: readonly Item[]) => number,
  options: BootstrapOptions = {},
): Interval {
  const { resamples = 1000, level = 0.95, seed = 1 } = options;
  if (items.length === 0 || !(resamples >= 1) || !(level > 0 && level < 1)) {
    throw new SduError("INVALID_ARGUMENT", "There is nothing to resample.", {
      remedy: "Give at least one item and one resample, and a level between 0 and 1.",
    });
  }
  const random = seededRandom(seed);
  const resample = (): Item[] => items.map(() => items[Math.floor(random() * items.length)]!);
  const values = Float64Array.from({ length: resamples }, () => statistic(resample())).sort();
  const quantile = (share: number): number => values[Math.round(share * (values.length - 1))]!;
  return { low: quantile((1 - level) / 2), high: quantile((1 + level) / 2) };
}
