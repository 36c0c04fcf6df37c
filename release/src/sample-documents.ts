import { strToU8, zipSync } from "fflate";

function pdf(line: string): string {
  const content = `BT /F 12 Tf 50 700 Td (${line.replace(/[()]/g, "\\$&")}) Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  ];
  let file = "%PDF-1.4\n";
  let table = "xref\n0 6\n0000000000 65535 f \n";
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${file}${table}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
}

function docx(line: string): Uint8Array {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const body = `<w:body><w:p><w:r><w:t>${line}</w:t></w:r></w:p></w:body>`;
  return zipSync({
    "word/document.xml": strToU8(`<w:document xmlns:w="${namespace}">${body}</w:document>`),
  });
}

/** One line of plain text in a file of each format, by name. Each format loads other libraries. */
export function sampleDocuments(line: string): Record<string, string | Uint8Array> {
  return {
    "a.csv": `id,text\ncsv,"${line}"\n`,
    "a.docx": docx(line),
    "a.html": `<p>${line}</p>`,
    "a.md": `# Notes &amp; more\n\n${line}\n`,
    "a.pdf": pdf(line),
    "a.tex": `\\begin{document}\n${line}\n\\end{document}\n`,
    "a.txt": line,
  };
}
