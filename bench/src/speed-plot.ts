import { dot, text } from "@observablehq/plot";
import { svgPlot } from "./svg-plot.js";

export interface Point {
  readonly name: string;
  /** Abstracts a second. */
  readonly speed: number;
  /** In percent. */
  readonly f1: number;
}

/** Accuracy against speed, as an SVG file. */
export function speedPlot(points: readonly Point[]): string {
  const isOurs = ({ name }: Point): boolean => name.startsWith("sdu");
  const position = { x: "speed", y: "f1" };
  const scores = points.map(({ f1 }) => f1);
  return svgPlot({
    width: 640,
    height: 340,
    marginTop: 36,
    marginBottom: 44,
    marginRight: 30,
    grid: true,
    x: {
      type: "log",
      domain: [1000, 100_000],
      ticks: [1000, 3000, 10_000, 30_000, 100_000],
      tickFormat: ",d",
      label: "Abstracts a second, as a whole process",
    },
    y: {
      domain: [Math.floor(Math.min(...scores)) - 1, Math.ceil(Math.max(...scores)) + 1],
      label: "Pair F1 on MED1250",
    },
    marks: [
      dot(points, { ...position, r: 6, fill: (point) => (isOurs(point) ? "#1f6fb5" : "#777") }),
      text(points.filter(isOurs), { ...position, text: "name", dy: -14 }),
      text(
        points.filter((point) => !isOurs(point)),
        { ...position, text: "name", dy: 16 },
      ),
    ],
  });
}
