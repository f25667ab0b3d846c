import type { Texts } from '../../../../ui/index.ts';
import { termTexts } from '../terms/texts.ts';

export const texts = {
  ...termTexts,
  title: { pt: 'Gerenciamento de Financiamentos', en: 'Financings', es: 'Financiaciones' },
  description: {
    pt: 'Cada financiamento aparece nos orçamentos das motos vinculadas a ele.',
    en: 'A financing appears in the quotes of the motorcycles linked to it.',
    es: 'Cada financiación aparece en los presupuestos de las motos vinculadas.',
  },
  add: { pt: 'Adicionar Financiamento', en: 'Add financing', es: 'Agregar financiación' },
  edit: { pt: 'Editar Financiamento', en: 'Edit financing', es: 'Editar financiación' },
  empty: {
    pt: 'Cadastre um banco, seus prazos e as motos que ele financia.',
    en: 'Add a bank, its terms and the motorcycles that it finances.',
    es: 'Agrega un banco, sus plazos y las motos que financia.',
  },
  saved: { pt: 'Financiamento salvo com sucesso!', en: 'Financing saved.', es: 'Financiación guardada.' },
  deleted: { pt: 'Financiamento excluído.', en: 'Financing deleted.', es: 'Financiación eliminada.' },
  tc: { pt: 'TC', en: 'Registration fee (TC)', es: 'Comisión de apertura (TC)' },
  tcHint: {
    pt: 'A tarifa de cadastro, somada ao valor financiado.',
    en: 'It is added to the amount financed.',
    es: 'Se suma al importe financiado.',
  },
  entry: { pt: 'Entrada (%)', en: 'Entry (%)', es: 'Entrada (%)' },
  entryHint: { pt: 'A mínima.', en: 'The least.', es: 'La mínima.' },
  linkedCount: {
    pt: 'Motos vinculadas: {count}',
    en: 'Linked motorcycles: {count}',
    es: 'Motos vinculadas: {count}',
  },
  linkMany: { pt: 'Vincular Motos', en: 'Link motorcycles', es: 'Vincular motos' },
  link: { pt: 'Vincular Moto', en: 'Link motorcycle', es: 'Vincular moto' },
  linkedTitle: { pt: 'Motos vinculadas', en: 'Linked motorcycles', es: 'Motos vinculadas' },
  noneLinked: {
    pt: 'Nenhuma moto vinculada.',
    en: 'No motorcycle is linked.',
    es: 'Ninguna moto vinculada.',
  },
  linked: { pt: 'Moto vinculada com sucesso!', en: 'Motorcycle linked.', es: 'Moto vinculada.' },
  unlinked: { pt: 'Moto desvinculada com sucesso!', en: 'Motorcycle unlinked.', es: 'Moto desvinculada.' },
  linkFailed: {
    pt: 'Erro ao vincular a moto',
    en: 'Could not link the motorcycle',
    es: 'Error al vincular la moto',
  },
  unlinkFailed: {
    pt: 'Erro ao desvincular a moto',
    en: 'Could not unlink the motorcycle',
    es: 'Error al desvincular la moto',
  },
  unlinkQuestion: {
    pt: 'Tem certeza que deseja desvincular esta moto?',
    en: 'Are you sure you want to unlink this motorcycle?',
    es: '¿Seguro que quieres desvincular esta moto?',
  },
} satisfies Texts;
