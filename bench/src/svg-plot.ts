import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";

/** A plot as an SVG file, on white so that it reads on a dark page too. */
export function svgPlot(options: PlotOptions): string {
  const svg = plot({ document: parseHTML("<html></html>").document, ...options });
  svg.setAttribute("style", "background: white; color: black; font-size: 12px");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return `${svg.outerHTML}\n`;
}
