import type { Ticket } from '@balcao/contracts';
import { useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function useSnoozeText() {
  const t = useTexts(texts);
  const dates = useDates();
  return ({ snoozedUntil }: Ticket): string =>
    snoozedUntil ? t('snoozedUntil', { time: dates.dateTime(snoozedUntil) }) : t('snoozedUntilReply');
}
