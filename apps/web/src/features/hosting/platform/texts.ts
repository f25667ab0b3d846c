import type { Texts } from '../../../ui/index.ts';

const done = {
  pt: 'Operação realizada com sucesso!',
  en: 'Done.',
  es: '¡Operación realizada con éxito!',
};

/** What the three tabs say alike. */
export const platformTexts = {
  saved: done,
  deleted: done,
  deleteQuestion: {
    pt: 'Deseja realmente excluir esse registro?',
    en: 'Do you really want to delete this record?',
    es: '¿Seguro que quieres eliminar este registro?',
  },
  loadFailed: {
    pt: 'Não foi possível carregar a lista de registros',
    en: 'Could not load the list of records',
    es: 'No se pudo cargar la lista de registros',
  },
} satisfies Texts;
