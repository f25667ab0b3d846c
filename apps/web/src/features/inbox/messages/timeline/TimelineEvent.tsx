import { writeMoney, type ChargeNews, type TimelineEntry, type TimelineKind } from '@balcao/contracts';
import { styled } from '@mui/material';
import { useFailureText } from '../../../../client/index.ts';
import { color, useDates, useTexts } from '../../../../ui/index.ts';
import { chargeNews, sequenceNews, texts } from './texts.ts';
import { nameOfActor } from './nameOfActor.ts';

const Line = styled('div')({
  padding: '10px 0 2px',
  fontSize: 12,
  lineHeight: '16px',
  textAlign: 'center',
  overflowWrap: 'anywhere',
  color: color('text.secondary'),
});

const Remark = styled('span')({ fontSize: 14, fontWeight: 500, color: color('text.primary') });

const WITH_A_REMARK: TimelineKind[] = ['closed', 'transferred', 'reopened', 'returned', 'accepted'];

/** What happened to the ticket, such as a transfer. */
export function TimelineEvent({ entry }: { entry: TimelineEntry }) {
  const t = useTexts(texts);
  const ofCharge = useTexts(chargeNews);
  const ofSequence = useTexts(sequenceNews);
  const dates = useDates();
  const { kind, actor, user, queue, whatsapp, failure, createdAt } = entry;
  const cause = useFailureText(failure);
  const text = cause ?? entry.text;
  const within = [user && queue?.name, whatsapp?.name].filter(Boolean).join(', ');
  const place = `${(user ?? queue)?.name ?? t('noQueue')}${within && ` (${within})`}`;
  const [news = '', ...rest] = entry.text.split(' ');
  const about = rest.join(' ');
  const by = actor ? nameOfActor(actor) : t('system');
  return (
    <Line>
      {kind === 'charge' ? (
        <Remark>{ofCharge(news as ChargeNews, { amount: writeMoney(about) })}</Remark>
      ) : kind === 'sequence' ? (
        ofSequence(news in sequenceNews ? (news as 'started') : 'ended', { actor: by, name: about }) +
        (cause ? `: ${cause}` : '')
      ) : (
        t(kind === 'accepted' && actor?.apiKeyId ? 'transferred' : kind, { actor: by, place, text })
      )}
      {WITH_A_REMARK.includes(kind) && text && (
        <>
          : <Remark>{text}</Remark>
        </>
      )}{' '}
      · <time dateTime={createdAt}>{dates.time(createdAt)}</time>
    </Line>
  );
}
