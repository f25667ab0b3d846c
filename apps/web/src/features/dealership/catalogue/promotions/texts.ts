import type { Texts } from '../../../../ui/index.ts';
import { catalogueTexts } from '../texts.ts';

export const texts = {
  ...catalogueTexts,
  title: { pt: 'Promoções', en: 'Promotions', es: 'Promociones' },
  description: {
    pt: 'A promoção em vigor vai junto com o orçamento da moto.',
    en: 'The promotion that is running goes out with the motorcycle’s quote.',
    es: 'La promoción vigente se envía con el presupuesto de la moto.',
  },
  add: { pt: 'Adicionar Promoção', en: 'Add promotion', es: 'Agregar promoción' },
  edit: { pt: 'Editar Promoção', en: 'Edit promotion', es: 'Editar promoción' },
  empty: {
    pt: 'Crie uma promoção com data para começar e terminar.',
    en: 'Create a promotion, with the days on which it begins and ends.',
    es: 'Crea una promoción con fecha de inicio y de fin.',
  },
  created: { pt: 'Promoção cadastrada com sucesso!', en: 'Promotion added.', es: 'Promoción agregada.' },
  saved: { pt: 'Promoção atualizada com sucesso!', en: 'Promotion saved.', es: 'Promoción guardada.' },
  deleted: { pt: 'Promoção excluída.', en: 'Promotion deleted.', es: 'Promoción eliminada.' },
  loadFailed: {
    pt: 'Erro ao buscar promoções',
    en: 'Could not load the promotions',
    es: 'Error al buscar promociones',
  },
  switchFailed: {
    pt: 'Erro ao atualizar promoção',
    en: 'Could not update the promotion',
    es: 'Error al actualizar la promoción',
  },
  heading: { pt: 'Título', en: 'Title', es: 'Título' },
  imageUrl: { pt: 'URL da imagem', en: 'Image URL', es: 'URL de la imagen' },
  forCash: { pt: 'Descrição à vista', en: 'Description for cash', es: 'Descripción al contado' },
  forCashHint: {
    pt: 'Opcional. Só acompanha o preço à vista.',
    en: 'Optional. It goes only with the cash price.',
    es: 'Opcional. Solo acompaña el precio al contado.',
  },
  startDate: { pt: 'Data de início', en: 'Start date', es: 'Fecha de inicio' },
  endDate: { pt: 'Data de término', en: 'End date', es: 'Fecha de fin' },
} satisfies Texts;
