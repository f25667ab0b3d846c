import type { TimelineEntry } from '@balcao/contracts';
import { styled } from '@mui/material';
import { useFailureText } from '../../../client/index.ts';
import { color, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const Line = styled('div')({
  padding: '10px 0 2px',
  fontSize: 12,
  lineHeight: '16px',
  textAlign: 'center',
  overflowWrap: 'anywhere',
  color: color('text.secondary'),
});

/** A turn in the ticket's life, such as a transfer. */
export function Turn({ entry }: { entry: TimelineEntry }) {
  const t = useTexts(texts);
  const dates = useDates();
  const { kind, actor, user, queue, whatsapp, failure, createdAt } = entry;
  const text = useFailureText(failure) ?? entry.text;
  const within = [user && queue?.name, whatsapp?.name].filter(Boolean).join(', ');
  const place = `${(user ?? queue)?.name ?? t('noQueue')}${within && ` (${within})`}`;
  return (
    <Line>
      {t(kind, { actor: actor?.name ?? t('system'), place, text })}
      {kind === 'closed' && text && `: ${text}`} · <time dateTime={createdAt}>{dates.time(createdAt)}</time>
    </Line>
  );
}
