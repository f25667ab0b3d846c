import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
  description: {
    pt: 'Marcam tickets, para filtrar a lista e montar o kanban.',
    en: 'They mark tickets, to filter the list and to build the kanban.',
    es: 'Marcan tickets, para filtrar la lista y armar el kanban.',
  },
  add: { pt: 'Adicionar tag', en: 'Add tag', es: 'Añadir etiqueta' },
  edit: { pt: 'Editar tag', en: 'Edit tag', es: 'Editar etiqueta' },
  empty: {
    pt: 'Crie tags como Urgente ou Orçamento enviado.',
    en: 'Create tags such as Urgent or Quote sent.',
    es: 'Crea etiquetas como Urgente o Presupuesto enviado.',
  },
  saved: { pt: 'Tag salva com sucesso.', en: 'Tag saved successfully.', es: 'Etiqueta guardada con éxito.' },
  deleted: { pt: 'Tag excluída.', en: 'Tag deleted.', es: 'Etiqueta eliminada.' },
  deleteWarning: {
    pt: 'Ela sai de todos os tickets.',
    en: 'It comes off every ticket.',
    es: 'Se quita de todos los tickets.',
  },
  tickets: { pt: 'Tickets', en: 'Tickets', es: 'Tickets' },
  color: { pt: 'Cor', en: 'Colour', es: 'Color' },
  kanban: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
  kanbanHint: {
    pt: 'A tag vira uma coluna do quadro, e sai dos tickets que já estão em outra coluna.',
    en: 'The tag becomes a lane of the board, and leaves the tickets that are in another lane.',
    es: 'La etiqueta se convierte en una columna del tablero, y sale de los tickets que ya están en otra.',
  },
} satisfies Texts;
