import type { getDocumentProxy } from 'unpdf';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;
type Matrix = number[];
type Glyph = number | null | { unicode: string; width: number };

/** In points. */
const THICKEST_STROKE = 3;

/** A level line, placed as a `Piece` is. */
export interface Stroke {
  left: number;
  right: number;
  line: number;
}

export interface Drawing {
  strokes: Stroke[];
  /** By a font's name followed by a letter. */
  widths: Map<string, number>;
}

/** What a page's text does not tell: the lines that are drawn on it, and how wide each letter is. */
export async function drawingOf(page: Page): Promise<Drawing> {
  const { getResolvedPDFJS } = await import('unpdf');
  const { OPS, Util, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const { transform: whole } = page.getViewport({ scale: 1 });
  const drawing: Drawing = { strokes: [], widths: new Map() };
  const saved: (typeof state)[] = [];
  let state = { matrix: whole, font: '' };

  for (const [place, operator] of fnArray.entries()) {
    const given = argsArray[place] as unknown[];
    const within = (matrix: Matrix) => ({ ...state, matrix: Util.transform(state.matrix, matrix) as Matrix });
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(state);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    if (operator === OPS.transform) state = within(given as Matrix);
    if (operator === OPS.paintFormXObjectBegin && given[0]) state = within(given[0] as Matrix);
    if (operator === OPS.setFont) state = { ...state, font: given[0] as string };
    if (operator === OPS.showText)
      for (const glyph of given[0] as Glyph[])
        if (glyph && typeof glyph === 'object') drawing.widths.set(state.font + glyph.unicode, glyph.width);
    if (operator === OPS.constructPath && given[0] !== OPS.endPath && given[2])
      drawing.strokes.push(...strokeIn(given[2] as number[], state.matrix));
  }

  // What a PDF viewer's own pen struck out: four corners for each line of text.
  for (const mark of (await page.getAnnotations()) as { subtype: string; quadPoints?: number[] }[]) {
    const corners = (mark.subtype === 'StrikeOut' && mark.quadPoints) || [];
    for (let at = 0; at < corners.length; at += 8) {
      const [left = 0, top = 0, right = 0, , , bottom = 0] = corners.slice(at, at + 8);
      drawing.strokes.push(...strokeIn([left, (top + bottom) / 2, right, (top + bottom) / 2], whole));
    }
  }
  return drawing;
}

function strokeIn([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[], matrix: Matrix): Stroke[] {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = matrix;
  const across = [a * x1 + c * y1 + e, a * x2 + c * y2 + e];
  const [top, bottom] = [b * x1 + d * y1 + f, b * x2 + d * y2 + f];
  if (Math.abs(top - bottom) > THICKEST_STROKE) return [];
  return [{ left: Math.min(...across), right: Math.max(...across), line: (top + bottom) / 2 }];
}
