import { Box, Typography } from '@mui/material';
import { fold, hairline, tint } from '../../../ui/index.ts';
import { partsOf } from './passageLines.ts';

/** A price should not break in two. */
const SHORT_CELL = 16;
const WORD = /([\p{L}\p{N}]+)/u;

/** The starts of a search's longer words, which stand in for their stems. */
const startsIn = (search: string) =>
  fold(search)
    .split(WORD)
    .filter((word) => WORD.test(word) && (word.length > 3 || /\d\d/.test(word)))
    .map((word) => word.slice(0, Math.max(4, word.length - 2)));

export function PassageText({ text, search = '' }: { text: string; search?: string }) {
  const { words, rows } = partsOf(text);
  const starts = startsIn(search);
  const marked = (some: string) =>
    starts.length === 0
      ? some
      : some
          .split(WORD)
          .map((word, place) =>
            starts.some((start) => fold(word).startsWith(start)) ? <mark key={place}>{word}</mark> : word,
          );

  return (
    <Box sx={{ minWidth: 0, '& mark': { color: 'inherit', fontWeight: 600, bgcolor: tint('primary.main') } }}>
      {words && (
        <Typography sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{marked(words)}</Typography>
      )}
      {rows.length > 0 && (
        <Box tabIndex={0} sx={{ mt: 1, overflowX: 'auto' }}>
          <Box
            component="table"
            sx={{
              borderCollapse: 'collapse',
              '& td, & th': { px: 2, py: 0.5, border: hairline, textAlign: 'left', verticalAlign: 'top' },
              '& th': { fontWeight: 500, color: 'text.secondary' },
            }}
          >
            <tbody>
              {rows.map((cells, row) => {
                const Cell = row === 0 ? 'th' : 'td';
                return (
                  <tr key={row}>
                    {cells.map((cell, column) => (
                      <Cell
                        key={column}
                        style={{ whiteSpace: cell.length < SHORT_CELL ? 'nowrap' : undefined }}
                      >
                        {marked(cell)}
                      </Cell>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </Box>
        </Box>
      )}
    </Box>
  );
}
