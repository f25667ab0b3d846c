import type { Message } from '@balcao/contracts';
import { CalendarDays, CalendarX, ExternalLink, MapPin } from 'lucide-react';
import { useDates, useTexts } from '../../../../ui/index.ts';
import { Mark } from '../bubble/parts.ts';
import { kindTexts } from '../MessagePreview.tsx';
import { Card, shortened } from './Card.tsx';
import { texts } from './texts.ts';
import { Votes } from './Votes.tsx';

const ANSWERS = ['going', 'maybe', 'notGoing'] as const;

export default function Event({ message: { details, votes } }: { message: Message }) {
  const t = useTexts(texts);
  const kinds = useTexts(kindTexts);
  const dates = useDates();
  const { name, startsAt, endsAt, place, url, isCancelled } = details.event ?? {};
  const isOneDay = startsAt && endsAt && dates.date(startsAt) === dates.date(endsAt);
  const times = [
    startsAt && dates.dateTime(startsAt),
    endsAt && (isOneDay ? dates.time : dates.dateTime)(endsAt),
  ];
  return (
    <>
      <Card
        icon={isCancelled ? <CalendarX /> : <CalendarDays />}
        title={name || kinds('event')}
        detail={isCancelled ? t('cancelled') : times.filter(Boolean).join(' – ')}
        href={url}
      >
        {url && <ExternalLink />}
      </Card>
      {place && (
        <Mark sx={{ overflowWrap: 'anywhere' }}>
          <MapPin /> {shortened(place)}
        </Mark>
      )}
      {votes.length > 0 && <Votes options={ANSWERS} votes={votes} labelOf={t} />}
    </>
  );
}
