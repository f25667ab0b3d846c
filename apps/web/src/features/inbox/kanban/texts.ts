import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
  noLane: { pt: 'Sem etapa', en: 'No stage', es: 'Sin etapa' },
  editLanes: { pt: 'Editar colunas', en: 'Edit lanes', es: 'Editar columnas' },
  noLanes: {
    pt: 'O quadro ainda não tem colunas',
    en: 'The board has no lanes yet',
    es: 'El tablero aún no tiene columnas',
  },
  noLanesText: {
    pt: 'Cada tag marcada como Kanban por um supervisor ou administrador vira uma coluna.',
    en: 'Each tag that a supervisor or an admin marks as Kanban becomes a lane.',
    es: 'Cada etiqueta que un supervisor o administrador marca como Kanban se convierte en una columna.',
  },
  emptyLane: { pt: 'Arraste um ticket para cá', en: 'Drag a ticket here', es: 'Arrastra un ticket aquí' },
  open: { pt: 'Ver ticket de {name}', en: 'View the ticket of {name}', es: 'Ver el ticket de {name}' },
  move: { pt: 'Mover {name}', en: 'Move {name}', es: 'Mover a {name}' },
  drag: { pt: 'Arrastar {name}', en: 'Drag {name}', es: 'Arrastrar a {name}' },
  waiting: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  tagAdded: { pt: 'Ticket Tag Adicionado com Sucesso!', en: 'Ticket moved.', es: 'Ticket movido.' },
  tagRemoved: {
    pt: 'Ticket Tag Removido!',
    en: 'Ticket taken out of its lane.',
    es: 'Ticket quitado de su columna.',
  },
} satisfies Texts;
