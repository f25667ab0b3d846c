/** Trims each cell, and drops the empty ones at the end: an empty row has none left. */
export function tidyRow(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}
