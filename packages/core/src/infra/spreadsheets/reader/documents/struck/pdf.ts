import type { Piece } from '../pdfRows.ts';
import type { Drawing, Stroke } from '../pdfDrawing.ts';

/** Above the baseline, in heights of the text. An underline is lower, and a table's rule higher. */
const [LOWEST, HIGHEST] = [0.15, 0.5];
/** In thousandths of the text's height, for a space that is only a gap. */
const SPACE_WIDTH = 280;

/** A PDF only draws a line over the text. A piece that is all struck stays as an empty cell. */
export function withoutStruckInPdf(pieces: Piece[], { strokes, widths }: Drawing): Piece[] {
  const strikes = strokes.filter((stroke) => isStrike(stroke, pieces));
  return pieces.map((piece) => {
    const over = strikes.filter((stroke) => isLevelWith(stroke, piece));
    if (over.length === 0) return piece;
    const widthOf = (text: string) =>
      Array.from(text, (letter) => widths.get(piece.font + letter) ?? SPACE_WIDTH).reduce((a, b) => a + b, 0);
    const scale = (piece.right - piece.left) / widthOf(piece.text);
    const text = piece.text.replace(/\S+ ?/g, (word, start: number) => {
      const middle = piece.left + scale * (widthOf(piece.text.slice(0, start)) + widthOf(word.trim()) / 2);
      return over.some(({ left, right }) => left < middle && middle < right) ? '' : word;
    });
    return { ...piece, text };
  });
}

function isLevelWith({ line }: Stroke, piece: Piece): boolean {
  const height = (piece.line - line) / piece.size;
  return height > LOWEST && height < HIGHEST;
}

/** It starts and ends with text. A longer one is a frame, or a rule that passes behind a title. */
function isStrike(stroke: Stroke, pieces: Piece[]): boolean {
  const level = pieces.filter((piece) => isLevelWith(stroke, piece));
  return [stroke.left, stroke.right].every((end) =>
    level.some(({ left, right, size }) => end > left - size && end < right + size),
  );
}
