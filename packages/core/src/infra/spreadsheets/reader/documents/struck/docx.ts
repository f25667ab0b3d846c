import { elementsNamed, hasSwitch, packParts, type Parts } from '../archiveParts.ts';

const UNSEEN = hasSwitch('strike|dstrike|vanish');

/** Turns every way of striking or hiding text into the only one that mammoth knows. */
export function markStruckInDocx(parts: Parts): Promise<Buffer> {
  const styles = new Set(
    (parts.get('word/styles.xml')?.match(elementsNamed('style')) ?? [])
      .filter((style) => UNSEEN.test(style))
      .flatMap((style) => /styleId="([^"]*)"/.exec(style)?.[1] ?? []),
  );
  const hasStyle = (xml: string) => styles.has(/<w:[pr]Style w:val="([^"]*)"/.exec(xml)?.[1] ?? '');
  return packParts(parts, (xml) =>
    xml
      // A tracked change keeps the earlier look inside the present one.
      .replace(elementsNamed('[pr]PrChange'), '')
      .replace(elementsNamed('rPr'), (look) =>
        UNSEEN.test(look) || hasStyle(look) ? '<w:rPr><w:strike/></w:rPr>' : look,
      )
      .replace(/<w:pStyle [^]*?<\/w:p>/g, (paragraph) =>
        hasStyle(paragraph) ? paragraph.replace(elementsNamed('t'), '') : paragraph,
      ),
  );
}
