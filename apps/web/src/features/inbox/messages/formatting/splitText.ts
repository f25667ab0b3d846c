/** The most that one part of a text holds. A thread draws thirty first parts at once. */
export interface Measure {
  characters: number;
  lines: number;
  /** Links and marked words. A part with more is shown as it was typed. */
  elements: number;
}

export const FIRST_PART: Measure = { characters: 1000, lines: 50, elements: 60 };
export const LATER_PART: Measure = { characters: 4000, lines: 200, elements: 300 };

/** Where a part that starts at `start` ends: after a line if it can, or else between words, so that no link is cut. */
function endOfPart(text: string, start: number, { characters, lines }: Measure): number {
  const reach = text.slice(start, start + characters);
  const byLines = reach.split('\n', lines).join('\n').length + 1;
  if (byLines <= reach.length) return start + byLines;
  if (start + characters >= text.length) return text.length;
  const gap = ['\n', ' '].map((blank) => reach.lastIndexOf(blank) + 1).find((end) => end > characters / 2);
  return start + (gap ?? reach.replace(/\p{Surrogate}$/u, '').length);
}

/** The first `count` parts, or as many as there are, and whether more follow. */
export function splitText(text: string, count: number): { parts: string[]; hasMore: boolean } {
  const parts: string[] = [];
  let start = 0;
  do {
    const end = endOfPart(text, start, start === 0 ? FIRST_PART : LATER_PART);
    parts.push(text.slice(start, end));
    start = end;
  } while (start < text.length && parts.length < count);
  return { parts, hasMore: start < text.length };
}
