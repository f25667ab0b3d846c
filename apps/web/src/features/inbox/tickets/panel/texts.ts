import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  tags: { pt: 'Tags', en: 'Tags', es: 'Etiquetas' },
  addTag: { pt: 'Adicionar tag', en: 'Add tag', es: 'Añadir etiqueta' },
  createTag: { pt: 'Criar “{name}”', en: 'Create “{name}”', es: 'Crear “{name}”' },
  removeTag: { pt: 'Remover {name}', en: 'Remove {name}', es: 'Quitar {name}' },
  typeToCreate: {
    pt: 'Digite 3 letras ou mais para criar uma tag.',
    en: 'Type 3 letters or more to create a tag.',
    es: 'Escribe 3 letras o más para crear una etiqueta.',
  },
  hasTag: {
    pt: 'O ticket já tem esta tag.',
    en: 'The ticket already has this tag.',
    es: 'El ticket ya tiene esta etiqueta.',
  },
  lane: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
  history: { pt: 'Outros tickets', en: 'Other tickets', es: 'Otros tickets' },
  noHistory: { pt: 'Nenhum outro até agora.', en: 'No others so far.', es: 'Ninguna otra hasta ahora.' },
  more: { pt: 'Mostrar mais', en: 'Show more', es: 'Mostrar más' },
  open: { pt: 'Atendendo', en: 'In hand', es: 'En curso' },
  pending: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  closed: { pt: 'Resolvido', en: 'Resolved', es: 'Resuelto' },
} satisfies Texts;
