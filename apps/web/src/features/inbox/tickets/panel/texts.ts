import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  tags: { pt: 'Tags do ticket', en: "Ticket's tags", es: 'Etiquetas del ticket' },
  addTag: { pt: 'Adicionar tag', en: 'Add tag', es: 'Añadir etiqueta' },
  history: { pt: 'Outros tickets', en: 'Other tickets', es: 'Otros tickets' },
  noHistory: { pt: 'Nenhum outro até agora.', en: 'No others so far.', es: 'Ningún otro hasta ahora.' },
  more: { pt: 'Mostrar mais', en: 'Show more', es: 'Mostrar más' },
  open: { pt: 'Atendendo', en: 'In hand', es: 'En curso' },
  pending: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  closed: { pt: 'Resolvido', en: 'Resolved', es: 'Resuelto' },
} satisfies Texts;
