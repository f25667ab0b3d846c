const FONT = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>';

/** Each page is its lines, in Latin-1. One that starts with `# ` is a heading. */
export function writePdf(pages: string[][]): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]/Count ${pages.length}>>`,
    ...pages.flatMap((lines, at) => {
      const shown = lines.map(
        (line) =>
          `/F ${line.startsWith('# ') ? 16 : 11} Tf (${line.replace(/^# /, '').replace(/[()\\]/g, '\\$&')}) '`,
      );
      const text = `BT 15 TL 60 780 Td ${shown.join('\n')} ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${4 + 2 * at} 0 R/Resources<</Font<</F${FONT}>>>>>>`,
        `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
      ];
    }),
  ];
  const size = objects.length + 1;
  let pdf = '%PDF-1.4\n';
  let index = `xref\n0 ${size}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${pdf}${index}trailer\n<</Size ${size}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF\n`,
    'latin1',
  );
}
