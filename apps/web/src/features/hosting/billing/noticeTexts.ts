import type { Texts } from '../../../ui/index.ts';

export const noticeTexts = {
  dueToday: {
    pt: 'Sua assinatura vence hoje.',
    en: 'Your subscription is due today.',
    es: 'Tu suscripción vence hoy.',
  },
  dueTomorrow: {
    pt: 'Sua assinatura vence em 1 dia.',
    en: 'Your subscription is due in 1 day.',
    es: 'Tu suscripción vence en 1 día.',
  },
  dueLater: {
    pt: 'Sua assinatura vence em {days} dias.',
    en: 'Your subscription is due in {days} days.',
    es: 'Tu suscripción vence en {days} días.',
  },
  renewed: {
    pt: 'Sua licença foi renovada até {date}!',
    en: 'Your licence was renewed until {date}!',
    es: '¡Tu licencia se renovó hasta el {date}!',
  },
} satisfies Texts;
