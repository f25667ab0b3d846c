import type { Texts } from '../../../ui/index.ts';

export const texts = {
  createTag: { pt: 'Criar “{name}”', en: 'Create “{name}”', es: 'Crear “{name}”' },
  removeTag: { pt: 'Remover {name}', en: 'Remove {name}', es: 'Quitar {name}' },
  typeToCreate: {
    pt: 'Digite 3 letras ou mais para criar uma tag.',
    en: 'Type 3 letters or more to create a tag.',
    es: 'Escribe 3 letras o más para crear una etiqueta.',
  },
  hasTag: { pt: 'Já tem esta tag.', en: 'It already has this tag.', es: 'Ya tiene esta etiqueta.' },
  lane: { pt: 'Kanban', en: 'Kanban', es: 'Kanban' },
} satisfies Texts;
