import { useDroppable } from '@dnd-kit/core';
import { styled } from '@mui/material';
import { memo } from 'react';
import { color, DotLabel, hairline, useTexts } from '../../../ui/index.ts';
import { WaitingClock } from '../../inbox/tickets/index.ts';
import { texts } from './texts.ts';

/** An agent, or a queue's waiting line. */
export interface Place {
  kind: 'user' | 'queue';
  id: number | null;
  name: string;
}

// Hundreds are on the wall, so their styles are made once, here.
const Card = styled('button')({
  display: 'grid',
  alignContent: 'start',
  gap: 2,
  minWidth: 0,
  minHeight: 84,
  padding: '10px 12px',
  border: hairline,
  borderRadius: 10,
  font: 'inherit',
  textAlign: 'left',
  color: 'inherit',
  background: 'none',
  cursor: 'pointer',
  '& > span': { display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 6, minWidth: 0 },
  '& > span:first-of-type': { flexWrap: 'nowrap', justifyContent: 'space-between', fontWeight: 500 },
  '& b': { fontSize: 20, lineHeight: '28px', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
  '& small': { fontSize: 12, fontWeight: 400, color: color('text.secondary') },
  '& small[data-late]': { fontWeight: 600, color: color('error.main') },
  '&:hover': { backgroundColor: color('action.hover') },
  '&:has([data-late])': { boxShadow: `inset 3px 0 ${color('error.main')}` },
  '&[aria-pressed=true], &[data-over=true]': {
    borderColor: color('primary.main'),
    backgroundColor: color('action.selected'),
  },
});

interface Props extends Place {
  dot: string;
  status?: string;
  count: number;
  unanswered?: number;
  late: number;
  since: string | null;
  isChosen: boolean;
  onChoose: (place?: Place) => void;
}

export const WallCard = memo(function WallCard({
  kind,
  id,
  name,
  dot,
  status,
  count,
  unanswered = 0,
  late,
  since,
  isChosen,
  onChoose,
}: Props) {
  const t = useTexts(texts);
  const place = { kind, id, name };
  const { setNodeRef, isOver } = useDroppable({ id: `${kind} ${id}`, data: place, disabled: id === null });

  return (
    <Card
      ref={setNodeRef}
      aria-pressed={isChosen}
      data-over={isOver}
      onClick={() => onChoose(isChosen ? undefined : place)}
    >
      <span>
        <DotLabel color={dot} name={name} /> <small>{status}</small>
      </span>{' '}
      <span>
        <b>{count}</b> <small style={{ flex: 1 }}>{t(kind === 'user' ? 'attending' : 'waiting')}</small>{' '}
        {since && <WaitingClock since={since} />}
      </span>{' '}
      <span>
        {unanswered > 0 && <small>{t('unanswered', { count: unanswered })}</small>}{' '}
        {late > 0 && <small data-late>{t('late', { count: late })}</small>}
      </span>
    </Card>
  );
});
