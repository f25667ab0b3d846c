import type { Campaign, CampaignStatus } from '@balcao/contracts';
import { color, DotLabel, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const TONES: Record<CampaignStatus | 'paused' | 'held', string> = {
  INATIVA: 'control.border',
  PROGRAMADA: 'warning.main',
  EM_ANDAMENTO: 'primary.main',
  CANCELADA: 'control.border',
  FINALIZADA: 'success.main',
  paused: 'error.main',
  held: 'error.main',
};

export function Status({ of: { status, isPaused, isHeld } }: { of: Campaign }) {
  const t = useTexts(texts);
  const shown = isHeld ? 'held' : isPaused ? 'paused' : status;
  return <DotLabel color={color(TONES[shown])} name={t(shown)} />;
}
