import { deflateSync } from "node:zlib";

/** Text whose baseline starts at `x` and `y`, in points from the top left of a US Letter page. */
export interface Drawn {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size?: number;
  readonly isCode?: boolean;
}

function draw({ text, x, y, size = 10, isCode }: Drawn): string {
  // Character 174 is the ligature fi in the standard encoding.
  const escaped = text.replace(/[()\\]/g, "\\$&").replaceAll("\ufb01", "\\256");
  return `BT /${isCode ? "Code" : "Text"} ${size} Tf ${x} ${792 - y} Td (${escaped}) Tj ET`;
}

/** A PDF that draws these pages, each in the order given. `trailer` adds to its last dictionary. */
export function makePdf(pages: readonly (readonly Drawn[])[], trailer = ""): Buffer {
  const font = (name: string): string => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} >>`;
  const kids = pages.map((_, index) => `${5 + 2 * index} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 612 792] /Resources << /Font << /Text 3 0 R /Code 4 0 R >> >> >>`,
    font("Helvetica"),
    font("Courier"),
    ...pages.flatMap((page, index) => {
      const stream = deflateSync(page.map(draw).join("\n")).toString("latin1");
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${6 + 2 * index} 0 R >>`,
        `<< /Length ${stream.length} /Filter /FlateDecode >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}
