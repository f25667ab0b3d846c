import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Macros', en: 'Macros', es: 'Macros' },
  description: {
    pt: 'Várias ações em um ticket, com um clique.',
    en: 'Several actions on a ticket, in one click.',
    es: 'Varias acciones en un ticket, con un clic.',
  },
  add: { pt: 'Adicionar macro', en: 'Add macro', es: 'Añadir macro' },
  edit: { pt: 'Editar macro', en: 'Edit macro', es: 'Editar macro' },
  empty: {
    pt: 'Por exemplo: agradecer, pôr uma tag e resolver.',
    en: 'For example: say thanks, add a tag and resolve.',
    es: 'Por ejemplo: dar las gracias, poner una etiqueta y resolver.',
  },
  noRows: { pt: 'Nenhuma macro ainda', en: 'No macros yet', es: 'Aún no hay macros' },
  saved: { pt: 'Macro salva.', en: 'Macro saved.', es: 'Macro guardada.' },
  deleted: { pt: 'Macro excluída.', en: 'Macro deleted.', es: 'Macro eliminada.' },
  deleteWarning: {
    pt: 'O que ela já fez continua feito.',
    en: 'What it has done stays done.',
    es: 'Lo que ya hizo sigue hecho.',
  },
  steps: { pt: 'Passos', en: 'Steps', es: 'Pasos' },
  step: { pt: 'Passo {number}', en: 'Step {number}', es: 'Paso {number}' },
  addStep: { pt: 'Adicionar passo', en: 'Add step', es: 'Añadir paso' },
  removeStep: { pt: 'Tirar o passo {number}', en: 'Remove step {number}', es: 'Quitar el paso {number}' },
  moveUp: { pt: 'Subir o passo {number}', en: 'Move step {number} up', es: 'Subir el paso {number}' },
  ran: { pt: 'Feito: {name}.', en: 'Done: {name}.', es: 'Hecho: {name}.' },
  nothingDone: {
    pt: 'Nada foi feito. {cause}',
    en: 'Nothing was done. {cause}',
    es: 'No se hizo nada. {cause}',
  },
} satisfies Texts;
