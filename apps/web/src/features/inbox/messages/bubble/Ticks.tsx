import { Ack } from '@balcao/contracts';
import { Check, CheckCheck, CircleAlert, Clock } from 'lucide-react';
import { color, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

const read = { icon: CheckCheck, label: 'read', tone: 'primary.main' } as const;
const ticks = {
  [Ack.failed]: { icon: CircleAlert, label: 'failed', tone: 'error.main' },
  [Ack.pending]: { icon: Clock, label: 'pending', tone: 'text.secondary' },
  [Ack.sent]: { icon: Check, label: 'sent', tone: 'text.secondary' },
  [Ack.delivered]: { icon: CheckCheck, label: 'delivered', tone: 'text.secondary' },
  [Ack.read]: read,
  [Ack.played]: read,
} as const;

export function Ticks({ ack }: { ack: Ack }) {
  const t = useTexts(texts);
  const { icon: Icon, label, tone } = ticks[ack];
  return (
    <Icon
      role="img"
      aria-label={t(label)}
      strokeWidth={label === 'read' ? 2.75 : 1.75}
      style={{ color: color(tone) }}
    >
      <title>{t(label)}</title>
    </Icon>
  );
}
