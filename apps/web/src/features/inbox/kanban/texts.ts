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
  instructions: {
    pt: 'Espaço pega o cartão, as setas mudam de coluna, espaço solta e Esc cancela.',
    en: 'Space picks the card up, the arrows change lane, space drops it and Esc cancels.',
    es: 'Espacio toma la tarjeta, las flechas cambian de columna, espacio la suelta y Esc cancela.',
  },
  over: { pt: 'Sobre a coluna {lane}.', en: 'Over the lane {lane}.', es: 'Sobre la columna {lane}.' },
  dropped: {
    pt: 'Solto na coluna {lane}.',
    en: 'Dropped in the lane {lane}.',
    es: 'Soltada en la columna {lane}.',
  },
  cancelled: {
    pt: 'O cartão ficou onde estava.',
    en: 'The card stays where it was.',
    es: 'La tarjeta se queda donde estaba.',
  },
} satisfies Texts;
