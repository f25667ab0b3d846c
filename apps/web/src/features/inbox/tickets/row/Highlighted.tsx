import { searchWordsOf } from '@balcao/contracts';
import { styled } from '@mui/material';
import { color, fold } from '../../../../ui/index.ts';

const Mark = styled('mark')({
  borderRadius: 2,
  fontWeight: 600,
  color: color('text.primary'),
  backgroundColor: `color-mix(in srgb, ${color('primary.main')} 22%, transparent)`,
});

/** Text with a search's term marked. It keeps no more than `lead` characters before it, to show it in one line. */
export function Highlighted({ text, term, lead = Infinity }: { text: string; term?: string; lead?: number }) {
  if (!term) return text;
  // Folding changes the length of some characters, so each folded one remembers where it came from.
  const characters = Array.from(text, (character) => ({ character, folded: fold(character) }));
  const origins = characters.flatMap(({ folded }, index) => Array<number>(folded.length).fill(index));
  const sought = fold(fold(text).includes(fold(term)) ? term : (searchWordsOf(term)[0] ?? term));
  const found = characters
    .map(({ folded }) => folded)
    .join('')
    .indexOf(sought);
  const start = origins[found];
  if (start === undefined) return text;

  const end = origins[found + sought.length] ?? characters.length;
  const part = (from: number, to?: number) =>
    characters
      .slice(from, to)
      .map(({ character }) => character)
      .join('');
  return (
    <>
      {start > lead ? `…${part(start - lead, start)}` : part(0, start)}
      <Mark>{part(start, end)}</Mark>
      {part(end)}
    </>
  );
}
