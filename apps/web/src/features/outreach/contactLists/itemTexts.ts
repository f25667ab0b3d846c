import type { Texts } from '../../../ui/index.ts';

export const itemTexts = {
  title: { pt: 'Contatos da lista', en: "The list's contacts", es: 'Contactos de la lista' },
  description: {
    pt: 'As campanhas vão só para quem tem WhatsApp.',
    en: 'Campaigns go only to those on WhatsApp.',
    es: 'Las campañas van solo a quien tiene WhatsApp.',
  },
  add: { pt: 'Adicionar contato', en: 'Add contact', es: 'Añadir contacto' },
  edit: { pt: 'Editar contato', en: 'Edit contact', es: 'Editar contacto' },
  empty: {
    pt: 'Importe uma planilha, ou adicione os contatos um a um.',
    en: 'Import a spreadsheet, or add contacts one by one.',
    es: 'Importa una hoja de cálculo, o añade los contactos uno a uno.',
  },
  noneLikeThat: {
    pt: 'Nenhum contato da lista está nesta situação.',
    en: 'No contact of the list is in this state.',
    es: 'Ningún contacto de la lista está en este estado.',
  },
  saved: {
    pt: 'Contato salvo com sucesso.',
    en: 'Contact saved successfully.',
    es: 'Contacto guardado con éxito.',
  },
  deleted: {
    pt: 'Contato excluído da lista.',
    en: 'Contact deleted from the list.',
    es: 'Contacto eliminado de la lista.',
  },
  deleteWarning: {
    pt: 'Ele sai apenas desta lista.',
    en: 'It leaves this list only.',
    es: 'Solo sale de esta lista.',
  },
  number: { pt: 'Número', en: 'Number', es: 'Número' },
  back: { pt: 'Listas', en: 'Lists', es: 'Listas' },
  import: { pt: 'Importar', en: 'Import', es: 'Importar' },
  importInto: { pt: 'Importar para {name}', en: 'Import into {name}', es: 'Importar a {name}' },
  show: { pt: 'Mostrar', en: 'Show', es: 'Mostrar' },
  all: { pt: 'Todos', en: 'All', es: 'Todos' },
  valid: { pt: 'Tem WhatsApp', en: 'On WhatsApp', es: 'Tiene WhatsApp' },
  invalid: { pt: 'Sem WhatsApp', en: 'Not on WhatsApp', es: 'Sin WhatsApp' },
  unchecked: { pt: 'A verificar', en: 'To be checked', es: 'Por verificar' },
  checkIsSlow: {
    pt: 'Para proteger seu número, verificamos cerca de um contato por segundo. Você pode sair desta página.',
    en: 'To protect your number, about one contact is checked each second. You may leave this page.',
    es: 'Para proteger tu número, verificamos cerca de un contacto por segundo. Puedes salir de esta página.',
  },
  checkWaits: {
    pt: 'Nenhum número está conectado. A verificação continua sozinha quando um voltar.',
    en: 'No number is connected. The check goes on by itself when one is back.',
    es: 'Ningún número está conectado. La verificación sigue sola cuando vuelva uno.',
  },
} satisfies Texts;
