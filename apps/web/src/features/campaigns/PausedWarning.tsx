import { campaigns } from '@balcao/contracts';
import { TriangleAlert } from 'lucide-react';
import { useLiveEvent, useResourceList } from '../../client/index.ts';
import { color, toast, useTexts, type Texts } from '../../ui/index.ts';

const texts = {
  paused: {
    pt: 'Campanha {name} pausada: o WhatsApp está recusando mensagens',
    en: 'Campaign {name} paused: WhatsApp is refusing messages',
    es: 'Campaña {name} en pausa: WhatsApp está rechazando mensajes',
  },
} satisfies Texts;

/** In the side menu, so that an admin learns of a pause on any screen. */
export function PausedWarning() {
  const t = useTexts(texts);
  const paused = useResourceList(campaigns).rows?.find(({ isPaused }) => isPaused);
  useLiveEvent('campaign', (event) => {
    if (event.action === 'update' && event.campaign.isPaused && event.campaign.id !== paused?.id)
      toast(t('paused', { name: event.campaign.name }), 'error');
  });
  return (
    paused && (
      <TriangleAlert
        role="img"
        aria-label={t('paused', { name: paused.name })}
        style={{ color: color('warning.main') }}
      />
    )
  );
}
