import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Notificações', en: 'Notifications', es: 'Notificaciones' },
  titleWithCount: {
    pt: 'Notificações: {count}',
    en: 'Notifications: {count}',
    es: 'Notificaciones: {count}',
  },
  forYou: { pt: 'Para você', en: 'For you', es: 'Para ti' },
  markRead: { pt: 'Marcar como lidas', en: 'Mark as read', es: 'Marcar como leídas' },
  volume: { pt: 'Volume', en: 'Volume', es: 'Volumen' },
  empty: { pt: 'Tudo lido', en: 'All read', es: 'Todo leído' },
  emptyText: {
    pt: 'Aqui aparecem as mensagens novas dos seus tickets e dos que aguardam.',
    en: 'New messages in your tickets, and in waiting ones, appear here.',
    es: 'Aquí aparecen los mensajes nuevos de tus tickets y de los que esperan.',
  },
  waiting: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  more: { pt: 'Mostrar mais', en: 'Show more', es: 'Mostrar más' },
  offer: {
    pt: 'Receba avisos mesmo com esta página fechada.',
    en: 'Be told even while this page is closed.',
    es: 'Recibe avisos aun con esta página cerrada.',
  },
  enable: { pt: 'Ativar avisos', en: 'Turn on alerts', es: 'Activar avisos' },
  blocked: {
    pt: 'O navegador bloqueou os avisos. Libere-os nas permissões deste site.',
    en: "The browser has blocked alerts. Allow them in this site's permissions.",
    es: 'El navegador bloqueó los avisos. Permítelos en los permisos de este sitio.',
  },
} satisfies Texts;
