import type { Texts } from '../../../ui/index.ts';

export const texts = {
  add: { pt: 'Adicionar contato', en: 'Add contact', es: 'Añadir contacto' },
  addNamed: { pt: 'Adicionar “{name}”', en: 'Add “{name}”', es: 'Añadir “{name}”' },
  edit: { pt: 'Editar contato', en: 'Edit contact', es: 'Editar contacto' },
  saved: {
    pt: 'Contato salvo com sucesso.',
    en: 'Contact saved successfully.',
    es: 'Contacto guardado con éxito.',
  },
  searchHint: { pt: 'Nome, número ou e-mail', en: 'Name, number or email', es: 'Nombre, número o correo' },
  noneFound: { pt: 'Nenhum contato', en: 'No contacts', es: 'Ningún contacto' },

  number: { pt: 'Número do WhatsApp', en: 'WhatsApp number', es: 'Número de WhatsApp' },
  numberOrEmail: {
    pt: 'Opcional, se houver e-mail.',
    en: 'Optional, if there is an email.',
    es: 'Opcional, si hay correo.',
  },
  fixedNumber: {
    pt: 'Só quem vê todos os tickets do contato muda o número.',
    en: "Only someone who sees all of the contact's tickets changes it.",
    es: 'Solo quien ve todos los tickets del contacto cambia el número.',
  },
  hiddenNumber: {
    pt: 'O WhatsApp oculta este número',
    en: 'WhatsApp hides this number',
    es: 'WhatsApp oculta este número',
  },
  unknownNumber: {
    pt: 'Ainda não sabemos o número',
    en: 'The number is not known yet',
    es: 'Aún no sabemos el número',
  },
  hasAccount: { pt: 'Já escreveu', en: 'Has written', es: 'Ya escribió' },
  group: { pt: 'Grupo', en: 'Group', es: 'Grupo' },
  origin: { pt: 'Conexão de origem', en: 'First seen on', es: 'Conexión de origen' },
  extraInfo: { pt: 'Informações adicionais', en: 'Extra fields', es: 'Información adicional' },
  extraName: { pt: 'Campo', en: 'Field', es: 'Campo' },
  extraValue: { pt: 'Valor', en: 'Value', es: 'Valor' },
  addExtra: { pt: 'Adicionar informação', en: 'Add a field', es: 'Añadir información' },
  removeExtra: { pt: 'Remover informação', en: 'Remove the field', es: 'Quitar información' },

  block: { pt: 'Bloquear', en: 'Block', es: 'Bloquear' },
  unblock: { pt: 'Desbloquear', en: 'Unblock', es: 'Desbloquear' },
  blockNamed: { pt: 'Bloquear {name}', en: 'Block {name}', es: 'Bloquear a {name}' },
  blockWarning: {
    pt: 'Nenhum número da empresa vai receber mensagens ou chamadas deste contato, nem poderá escrever para ele.',
    en: "None of the company's numbers will get messages or calls from this contact, or be able to write to it.",
    es: 'Ningún número de la empresa recibirá mensajes ni llamadas de este contacto, ni podrá escribirle.',
  },
  isBlocked: {
    pt: 'Este contato está bloqueado.',
    en: 'This contact is blocked.',
    es: 'Este contacto está bloqueado.',
  },
} satisfies Texts;
