import type { Texts } from '../../../ui/index.ts';

export const profileNames = {
  user: { pt: 'Atendente', en: 'Agent', es: 'Agente' },
  supervisor: { pt: 'Supervisor', en: 'Supervisor', es: 'Supervisor' },
  admin: { pt: 'Administrador', en: 'Administrator', es: 'Administrador' },
} satisfies Texts;

export const texts = {
  ...profileNames,
  title: { pt: 'Perfis', en: 'Roles', es: 'Perfiles' },
  description: {
    pt: 'O que cada perfil pode fazer. Os três primeiros são fixos: crie outros a partir deles.',
    en: 'What each role may do. The first three are fixed: make others from them.',
    es: 'Lo que puede hacer cada perfil. Los tres primeros son fijos: crea otros a partir de ellos.',
  },
  role: { pt: 'Perfil', en: 'Role', es: 'Perfil' },
  permission: { pt: 'Permissão', en: 'Permission', es: 'Permiso' },
  add: { pt: 'Adicionar perfil', en: 'Add role', es: 'Añadir perfil' },
  edit: { pt: 'Editar perfil', en: 'Edit role', es: 'Editar perfil' },
  startFrom: { pt: 'Copiar de', en: 'Copy from', es: 'Copiar de' },
  saved: { pt: 'Perfil salvo.', en: 'Role saved.', es: 'Perfil guardado.' },
  deleteText: {
    pt: 'Os convites com este perfil são cancelados.',
    en: 'Invitations with this role are cancelled.',
    es: 'Las invitaciones con este perfil se cancelan.',
  },
  yes: { pt: 'Sim', en: 'Yes', es: 'Sí' },
  companyWide: {
    pt: '* Vale para toda a empresa, e por isso nunca para quem é limitado a lojas.',
    en: '* It reaches the whole company, so a user who is limited to stores never has it.',
    es: '* Abarca toda la empresa, y por eso nunca la tiene quien está limitado a tiendas.',
  },
  queuesHint: {
    pt: 'A pessoa vê quem aguarda nestas filas.',
    en: 'They see who is waiting in these queues.',
    es: 'La persona ve quién espera en estas colas.',
  },
  stores: { pt: 'Limitar a lojas', en: 'Limit to stores', es: 'Limitar a tiendas' },
  storesHint: {
    pt: 'Sem nenhuma, vale a empresa toda. Com lojas, a pessoa não vê os tickets nem os números das outras.',
    en: "With none, they have the whole company. With some, they see no other store's tickets or figures.",
    es: 'Sin ninguna, tiene toda la empresa. Con tiendas, no ve los tickets ni las cifras de las demás.',
  },
} satisfies Texts;
