import type { Campaign, CampaignStatus } from '@balcao/contracts';
import { color, DotLabel, useTexts } from '../../ui/index.ts';
import { texts } from './texts.ts';

const TONES: Record<CampaignStatus | 'paused', string> = {
  INATIVA: 'control.border',
  PROGRAMADA: 'warning.main',
  EM_ANDAMENTO: 'primary.main',
  CANCELADA: 'control.border',
  FINALIZADA: 'success.main',
  paused: 'error.main',
};

export function Status({ of: { status, isPaused } }: { of: Campaign }) {
  const t = useTexts(texts);
  const shown = isPaused ? 'paused' : status;
  return <DotLabel color={color(TONES[shown])} name={t(shown)} />;
}
