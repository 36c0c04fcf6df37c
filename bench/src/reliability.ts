import { dot, line, text } from "@observablehq/plot";
import { svgPlot } from "./svg-plot.js";

/** The answers in one range of confidence. */
export interface Bin {
  readonly confidence: number;
  readonly accuracy: number;
  readonly count: number;
}

const BOUNDS = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.85, 0.95];

/** How often answers are right, by how sure they were. A calibrated model's two shares are equal. */
export function reliability(answers: readonly { confidence: number; isRight: boolean }[]): Bin[] {
  return BOUNDS.flatMap((low, at) => {
    const inside = answers.filter(
      ({ confidence }) => confidence >= low && confidence < (BOUNDS[at + 1] ?? Infinity),
    );
    const count = inside.length;
    const confidence = inside.reduce((sum, answer) => sum + answer.confidence, 0) / count;
    return count > 0
      ? [{ confidence, accuracy: inside.filter(({ isRight }) => isRight).length / count, count }]
      : [];
  });
}

/** The bins against the diagonal, as an SVG file. */
export function reliabilityPlot(bins: readonly Bin[]): string {
  const position = { x: "confidence", y: "accuracy" };
  return svgPlot({
    width: 420,
    height: 400,
    marginBottom: 40,
    marginTop: 30,
    grid: true,
    x: { domain: [0, 1], label: "Confidence" },
    y: { domain: [0, 1], label: "Share of answers that are right (labels: answers in the bin)" },
    marks: [
      line(
        [
          [0, 0],
          [1, 1],
        ],
        { stroke: "gray", strokeDasharray: "4" },
      ),
      line(bins, { ...position, stroke: "steelblue" }),
      dot(bins, { ...position, fill: "steelblue", r: 4 }),
      text(bins, { ...position, text: "count", dx: -8, dy: -9, textAnchor: "end" }),
    ],
  });
}
