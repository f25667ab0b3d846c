import type { Texts } from '../../../../ui/index.ts';
import { termTexts } from '../terms/texts.ts';

export const texts = {
  ...termTexts,
  title: { pt: 'Gerenciamento de Consórcios', en: 'Consortiums', es: 'Consorcios' },
  description: {
    pt: 'O valor de cada prazo é dado ao vincular o consórcio a uma moto.',
    en: 'Each term gets its value when the consortium is linked to a motorcycle.',
    es: 'Cada plazo recibe su valor al vincular el consorcio a una moto.',
  },
  add: { pt: 'Adicionar Consórcio', en: 'Add consortium', es: 'Agregar consorcio' },
  edit: { pt: 'Editar Consórcio', en: 'Edit consortium', es: 'Editar consorcio' },
  noRows: {
    pt: 'Nenhum consórcio encontrado.',
    en: 'No consortium found.',
    es: 'No se encontró ningún consorcio.',
  },
  empty: {
    pt: 'Cadastre um consórcio e seus prazos, e vincule-o às motos.',
    en: 'Add a consortium and its terms, then link it to motorcycles.',
    es: 'Agrega un consorcio y sus plazos, y vincúlalo a las motos.',
  },
  saved: { pt: 'Consórcio salvo com sucesso!', en: 'Consortium saved.', es: 'Consorcio guardado.' },
  deleted: { pt: 'Consórcio excluído.', en: 'Consortium deleted.', es: 'Consorcio eliminado.' },
  term: { pt: 'Prazo (meses)', en: 'Term (months)', es: 'Plazo (meses)' },
  termHint: {
    pt: 'Se ele mudar, o consórcio sai dos orçamentos até você revisar as parcelas de cada moto.',
    en: 'If it changes, the consortium is left out of quotes until you review each motorcycle’s instalments.',
    es: 'Si cambia, el consorcio sale de los presupuestos hasta que revises las cuotas de cada moto.',
  },
  needsReview: {
    pt: '{name} não está sendo oferecido, porque um prazo ou preço mudou. Confira as parcelas e salve.',
    en: '{name} is not being offered, because a term or a price changed. Check its instalments and save.',
    es: '{name} no se está ofreciendo, porque cambió un plazo o un precio. Revisa sus cuotas y guarda.',
  },
  underCredit: {
    pt: 'Total de {total}, menos que o valor base. Confira.',
    en: 'A total of {total}, less than the base value. Check it.',
    es: 'Un total de {total}, menos que el valor base. Revísalo.',
  },
  months: { pt: '{term} meses', en: '{term} months', es: '{term} meses' },
  link: { pt: 'Vincular Consórcio', en: 'Link consortium', es: 'Vincular consorcio' },
  linkedTitle: { pt: 'Consórcios vinculados', en: 'Linked consortiums', es: 'Consorcios vinculados' },
  noneLinked: {
    pt: 'Nenhum consórcio vinculado.',
    en: 'No consortium is linked.',
    es: 'Ningún consorcio vinculado.',
  },
  newLink: { pt: 'Vincular novo consórcio', en: 'Link another consortium', es: 'Vincular otro consorcio' },
  consortium: { pt: 'Consórcio', en: 'Consortium', es: 'Consorcio' },
  choose: { pt: 'Selecione', en: 'Choose', es: 'Elige' },
  baseValue: { pt: 'Valor base do bem', en: 'Base value', es: 'Valor base del bien' },
  percentage: { pt: 'Porcentagem (%)', en: 'Percentage (%)', es: 'Porcentaje (%)' },
  monthly: {
    pt: 'Parcela em {term} meses',
    en: 'Instalment over {term} months',
    es: 'Cuota en {term} meses',
  },
  linkSaved: { pt: 'Vínculo salvo com sucesso!', en: 'Link saved.', es: 'Vínculo guardado.' },
  unlinked: { pt: 'Consórcio desvinculado.', en: 'Consortium unlinked.', es: 'Consorcio desvinculado.' },
  unlinkQuestion: {
    pt: 'Tem certeza que deseja desvincular este consórcio? Os valores dos prazos serão perdidos.',
    en: 'Are you sure you want to unlink this consortium? The values of its terms are lost.',
    es: '¿Seguro que quieres desvincular este consorcio? Se pierden los valores de sus plazos.',
  },
} satisfies Texts;
