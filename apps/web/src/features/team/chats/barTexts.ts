import type { Texts } from '../../../ui/index.ts';

/** Apart from the page's texts, because every screen loads these. */
export const barTexts = {
  title: { pt: 'Chat interno', en: 'Internal chat', es: 'Chat interno' },
  titleWithCount: {
    pt: 'Chat interno, {count} por ler',
    en: 'Internal chat, {count} unread',
    es: 'Chat interno, {count} sin leer',
  },
  hasUnread: { pt: 'Há mensagens por ler', en: 'There are unread messages', es: 'Hay mensajes sin leer' },
} satisfies Texts;
