import type { Texts } from '../../../../ui/index.ts';
import { termTexts } from '../terms/texts.ts';

export const texts = {
  ...termTexts,
  title: { pt: 'Gerenciamento de Bandeiras', en: 'Card brands', es: 'Marcas de tarjeta' },
  description: {
    pt: 'As taxas de cada bandeira valem para todas as motos.',
    en: 'Each brand’s fees apply to every motorcycle.',
    es: 'Las tasas de cada marca valen para todas las motos.',
  },
  add: { pt: 'Adicionar Bandeira', en: 'Add brand', es: 'Agregar marca' },
  edit: { pt: 'Editar Bandeira', en: 'Edit brand', es: 'Editar marca' },
  empty: {
    pt: 'Cadastre uma bandeira e suas taxas para orçar no cartão.',
    en: 'Add a brand and its fees to quote card payments.',
    es: 'Agrega una marca y sus tasas para cotizar con tarjeta.',
  },
  created: { pt: 'Bandeira cadastrada com sucesso!', en: 'Brand added.', es: 'Marca agregada.' },
  saved: { pt: 'Bandeira atualizada com sucesso!', en: 'Brand saved.', es: 'Marca guardada.' },
  deleted: { pt: 'Bandeira excluída.', en: 'Brand deleted.', es: 'Marca eliminada.' },
  deleteWarning: {
    pt: 'As taxas dela também serão excluídas.',
    en: 'Its fees are deleted too.',
    es: 'Sus tasas también se eliminan.',
  },
  terms: { pt: 'Taxas', en: 'Fees', es: 'Tasas' },
  addTerm: { pt: 'Adicionar Taxa', en: 'Add fee', es: 'Agregar tasa' },
  editTerm: { pt: 'Editar Taxa', en: 'Edit fee', es: 'Editar tasa' },
  noTerms: { pt: 'Nenhuma taxa cadastrada.', en: 'No fees yet.', es: 'Ninguna tasa registrada.' },
  termAdded: { pt: 'Taxa adicionada com sucesso!', en: 'Fee added.', es: 'Tasa agregada.' },
  termSaved: { pt: 'Taxa editada com sucesso!', en: 'Fee updated.', es: 'Tasa actualizada.' },
  termDeleted: { pt: 'Taxa removida com sucesso!', en: 'Fee removed.', es: 'Tasa eliminada.' },
  termQuestion: {
    pt: 'Tem certeza de que deseja remover esta taxa? Esta ação não pode ser desfeita.',
    en: 'Are you sure you want to remove this fee? This cannot be undone.',
    es: '¿Seguro que quieres eliminar esta tasa? Esta acción no se puede deshacer.',
  },
  rate: { pt: 'Taxa (%)', en: 'Rate (%)', es: 'Tasa (%)' },
  rateHint: { pt: 'Sobre o valor todo.', en: 'On the whole amount.', es: 'Sobre todo el importe.' },
  coefficientHint: {
    pt: 'Com 0, vale a taxa.',
    en: 'With 0, the rate applies.',
    es: 'Con 0, se aplica la tasa.',
  },
} satisfies Texts;
