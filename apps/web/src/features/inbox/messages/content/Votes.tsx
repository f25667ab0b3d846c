import type { Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { color, useTexts } from '../../../../ui/index.ts';
import { metadata } from '../bubble/parts.ts';
import { useFirstItems } from '../bubble/ReadMore.tsx';
import { texts } from '../texts.ts';
import { Rows, shortened } from './Card.tsx';

const Bar = styled('span')({
  gridColumn: '1 / -1',
  height: 4,
  borderRadius: 2,
  backgroundColor: `color-mix(in srgb, ${color('text.secondary')} 20%, transparent)`,
  '& > span': { display: 'block', height: '100%', borderRadius: 2, backgroundColor: color('primary.main') },
});

const Names = styled('span')({ ...metadata, gridColumn: '1 / -1' });

interface Props<Option> {
  options: readonly Option[];
  votes: Message['votes'];
  labelOf?(this: void, option: Option): string;
}

/** Each option, with who chose it. */
export function Votes<Option extends string>({ options, votes, labelOf = String }: Props<Option>) {
  const t = useTexts(texts);
  const [shown, more] = useFirstItems(options);
  return (
    <Rows sx={{ gap: 2 }}>
      {shown.map((option, index) => {
        const voters = votes.filter((vote) => vote.options.includes(option));
        const names = voters.map(({ fromMe, name }) => (fromMe ? t('us') : name || t('customer')));
        return (
          <li key={index}>
            <span dir="auto">{shortened(labelOf(option))}</span>
            <data value={voters.length}>{voters.length}</data>
            <Bar>
              <span style={{ width: `${(100 * voters.length) / (votes.length || 1)}%` }} />
            </Bar>
            {names.length > 0 && <Names>{names.join(', ')}</Names>}
          </li>
        );
      })}
      {more && <li>{more}</li>}
    </Rows>
  );
}
