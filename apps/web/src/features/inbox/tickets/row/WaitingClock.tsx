import { targetNames, writeDuration, type Ticket } from '@balcao/contracts';
import { styled } from '@mui/material';
import { Clock, Hourglass, TriangleAlert } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { color, everySecond, useTexts, visuallyHidden } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

const icons = { calm: Clock, soon: Hourglass, late: TriangleAlert };

const Face = styled('span')({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 3,
  marginRight: 2,
  fontSize: 12,
  fontVariantNumeric: 'tabular-nums',
  color: color('text.secondary'),
  '& .lucide': { width: 12, height: 12 },
  '&[data-urgency=soon]': { color: color('warning.main'), fontWeight: 600 },
  '&[data-urgency=late]': { color: color('error.main'), fontWeight: 600 },
});

function urgencyOf(target?: Ticket['target']): keyof typeof icons {
  if (!target || Date.now() < Date.parse(target.warnsAt)) return 'calm';
  return Date.now() < Date.parse(target.dueAt) ? 'soon' : 'late';
}

/** It alone is drawn again as time passes: the row takes its colour from `data-urgency`. */
export function WaitingClock({ since, target }: { since: string | null; target?: Ticket['target'] }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const waited = useSyncExternalStore(
    everySecond,
    () => since && writeDuration((Date.now() - Date.parse(since)) / 1000),
  );
  const urgency = useSyncExternalStore(everySecond, () => urgencyOf(target));
  const Icon = icons[urgency];
  // Nobody is waiting for a reply, so only the time to resolve it can be running out.
  const wait = waited ?? (urgency !== 'calm' && targetNames.resolution[language]);
  if (!wait) return null;
  return (
    <Face data-urgency={urgency} title={`${t(urgency)} ${wait}`}>
      <Icon />
      <span style={visuallyHidden}>{t(urgency)} </span>
      {wait}
    </Face>
  );
}
