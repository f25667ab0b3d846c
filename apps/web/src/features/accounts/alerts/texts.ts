import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Alertas', en: 'Alerts', es: 'Alertas' },
  titleWithCount: { pt: 'Alertas: {count}', en: 'Alerts: {count}', es: 'Alertas: {count}' },
  open: { pt: 'Verificar', en: 'Review', es: 'Revisar' },
  dismiss: { pt: 'Dispensar', en: 'Dismiss', es: 'Descartar' },
} satisfies Texts;
