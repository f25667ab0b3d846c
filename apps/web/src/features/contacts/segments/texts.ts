import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Segmentos', en: 'Segments', es: 'Segmentos' },
  description: {
    pt: 'Filtros salvos. Os contatos entram e saem sozinhos, conforme mudam.',
    en: 'Saved filters. Contacts join and leave by themselves, as they change.',
    es: 'Filtros guardados. Los contactos entran y salen solos, según cambian.',
  },
  add: { pt: 'Novo segmento', en: 'New segment', es: 'Nuevo segmento' },
  edit: { pt: 'Editar segmento', en: 'Edit segment', es: 'Editar segmento' },
  empty: {
    pt: 'Reúna, por exemplo, os aniversariantes da semana, e mande uma campanha para eles.',
    en: 'Gather those whose birthday is this week, for example, and send them a campaign.',
    es: 'Reúne, por ejemplo, a quienes cumplen años esta semana, y envíales una campaña.',
  },
  saved: { pt: 'Segmento salvo.', en: 'Segment saved.', es: 'Segmento guardado.' },
  deleted: { pt: 'Segmento excluído.', en: 'Segment deleted.', es: 'Segmento eliminado.' },
  deleteWarning: {
    pt: 'Os contatos continuam como estão.',
    en: 'The contacts stay as they are.',
    es: 'Los contactos quedan como están.',
  },
  contacts: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
  conditions: { pt: 'Condições', en: 'Conditions', es: 'Condiciones' },
  unfinished: {
    pt: 'Falta o valor de uma condição. Complete-a ou tire-a.',
    en: 'A condition lacks its value. Finish it, or take it out.',
    es: 'Falta el valor de una condición. Complétala o quítala.',
  },
  matching: { pt: 'Contatos agora: {count}', en: 'Contacts now: {count}', es: 'Contactos ahora: {count}' },
  ideas: { pt: 'Ou comece por', en: 'Or start from', es: 'O empieza por' },
  wroteLately: {
    pt: 'Escreveu nos últimos 30 dias',
    en: 'Wrote in the last 30 days',
    es: 'Escribió en los últimos 30 días',
  },
  wentQuiet: { pt: 'Sumiu há 90 dias', en: 'Silent for 90 days', es: 'Sin escribir hace 90 días' },
  didNotAnswer: {
    pt: 'Recebeu campanha e não respondeu',
    en: 'Got a campaign and did not answer',
    es: 'Recibió campaña y no respondió',
  },
  anniversary: { pt: '{field}: nesta semana', en: '{field}: this week', es: '{field}: esta semana' },
} satisfies Texts;
