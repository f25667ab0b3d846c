import { sharedTexts, type Texts } from '../../../ui/index.ts';

const listingTexts = {
  name: sharedTexts.name,
  phone: sharedTexts.phone,
  crmId: { pt: 'CRM ID', en: 'CRM ID', es: 'CRM ID' },
  active: { pt: 'Ativo', en: 'Active', es: 'Activo' },
  deleteWarning: {
    pt: 'Esta ação não pode ser desfeita.',
    en: 'This cannot be undone.',
    es: 'Esta acción no se puede deshacer.',
  },
} satisfies Texts;

export const storeTexts = {
  ...listingTexts,
  title: { pt: 'Lojas', en: 'Stores', es: 'Tiendas' },
  description: {
    pt: 'Onde os vendedores trabalham e as vendas são fechadas.',
    en: 'Where sellers work and sales are closed.',
    es: 'Donde trabajan los vendedores y se cierran las ventas.',
  },
  add: { pt: 'Adicionar Loja', en: 'Add store', es: 'Agregar tienda' },
  edit: { pt: 'Editar Loja', en: 'Edit store', es: 'Editar tienda' },
  empty: {
    pt: 'Cadastre uma loja antes dos vendedores.',
    en: 'Add a store before its sellers.',
    es: 'Agrega una tienda antes que sus vendedores.',
  },
  created: { pt: 'Loja cadastrada com sucesso!', en: 'Store added.', es: 'Tienda agregada.' },
  saved: { pt: 'Loja atualizada com sucesso!', en: 'Store saved.', es: 'Tienda guardada.' },
  deleted: { pt: 'Loja excluída.', en: 'Store deleted.', es: 'Tienda eliminada.' },
  address: { pt: 'Endereço', en: 'Address', es: 'Dirección' },
} satisfies Texts;

export const sellerTexts = {
  ...listingTexts,
  email: sharedTexts.email,
  title: { pt: 'Vendedores', en: 'Sellers', es: 'Vendedores' },
  description: {
    pt: 'A quem os orçamentos e as vendas são creditados.',
    en: 'Those to whom quotes and sales are credited.',
    es: 'A quienes se atribuyen los presupuestos y las ventas.',
  },
  add: { pt: 'Adicionar Vendedor', en: 'Add seller', es: 'Agregar vendedor' },
  edit: { pt: 'Editar Vendedor', en: 'Edit seller', es: 'Editar vendedor' },
  empty: {
    pt: 'Cadastre os vendedores para ver as vendas de cada um.',
    en: 'Add your sellers to see what each one sells.',
    es: 'Agrega a los vendedores para ver las ventas de cada uno.',
  },
  created: { pt: 'Vendedor cadastrado com sucesso!', en: 'Seller added.', es: 'Vendedor agregado.' },
  saved: { pt: 'Vendedor atualizado com sucesso!', en: 'Seller saved.', es: 'Vendedor guardado.' },
  deleted: { pt: 'Vendedor excluído.', en: 'Seller deleted.', es: 'Vendedor eliminado.' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  choose: { pt: 'Selecione', en: 'Choose', es: 'Elige' },
  emailHint: {
    pt: 'Se for o de um usuário, os orçamentos dele são creditados a este vendedor.',
    en: 'If a user has it, that user’s quotes are credited to this seller.',
    es: 'Si es el de un usuario, sus presupuestos se atribuyen a este vendedor.',
  },
} satisfies Texts;
