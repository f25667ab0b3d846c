import { styled } from '@mui/material';
import { Clock, Hourglass, TriangleAlert } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { color, useTexts, visuallyHidden } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

const SOON_FROM = 0.75;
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

function everySecond(tick: () => void) {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

function urgencyOf(minutes: number, target?: number | null): keyof typeof icons {
  if (!target || minutes < target * SOON_FROM) return 'calm';
  return minutes < target ? 'soon' : 'late';
}

function writeWait(minutes: number): string {
  if (minutes < 1) return '<1 min';
  if (minutes < 60) return `${Math.floor(minutes)} min`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} d`;
}

/** It alone is drawn again as time passes: the row takes its colour from `data-urgency`. */
export function WaitingClock({ since, target }: { since: string; target?: number | null }) {
  const t = useTexts(texts);
  const minutes = () => (Date.now() - Date.parse(since)) / 60_000;
  const wait = useSyncExternalStore(everySecond, () => writeWait(minutes()));
  const urgency = useSyncExternalStore(everySecond, () => urgencyOf(minutes(), target));
  const Icon = icons[urgency];
  return (
    <Face data-urgency={urgency} title={`${t(urgency)} ${wait}`}>
      <Icon />
      <span style={visuallyHidden}>{t(urgency)} </span>
      {wait}
    </Face>
  );
}
