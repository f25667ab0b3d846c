import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Listas de contatos', en: 'Contact lists', es: 'Listas de contactos' },
  description: {
    pt: 'O público das suas campanhas.',
    en: 'Whom your campaigns go to.',
    es: 'El público de tus campañas.',
  },
  add: { pt: 'Adicionar lista', en: 'Add list', es: 'Añadir lista' },
  edit: { pt: 'Editar lista', en: 'Edit list', es: 'Editar lista' },
  empty: {
    pt: 'Crie uma lista e importe os contatos de uma planilha.',
    en: 'Create a list, and import its contacts from a spreadsheet.',
    es: 'Crea una lista e importa sus contactos de una hoja de cálculo.',
  },
  saved: { pt: 'Lista salva com sucesso.', en: 'List saved successfully.', es: 'Lista guardada con éxito.' },
  deleted: { pt: 'Lista excluída.', en: 'List deleted.', es: 'Lista eliminada.' },
  deleteWarning: {
    pt: 'Os contatos da lista vão com ela. Os da página Contatos não mudam.',
    en: "The list's contacts go with it. Those of the Contacts page do not change.",
    es: 'Los contactos de la lista se van con ella. Los de la página Contactos no cambian.',
  },
  contacts: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
  open: { pt: 'Ver contatos de {name}', en: 'See the contacts of {name}', es: 'Ver los contactos de {name}' },
  sample: { pt: 'Baixar planilha exemplo', en: 'Download a sample sheet', es: 'Descargar hoja de ejemplo' },
  check: { pt: 'Verificação no WhatsApp', en: 'WhatsApp check', es: 'Verificación en WhatsApp' },
  noContacts: { pt: 'Lista vazia', en: 'Empty list', es: 'Lista vacía' },
  cannotCheck: {
    pt: 'Contatos: {total}. A API oficial não verifica números',
    en: 'Contacts: {total}. The official API does not check numbers',
    es: 'Contactos: {total}. La API oficial no verifica números',
  },
  checking: {
    pt: 'Verificados: {checked} de {total}',
    en: 'Checked: {checked} of {total}',
    es: 'Verificados: {checked} de {total}',
  },
  checked: {
    pt: '{valid} de {total} com WhatsApp',
    en: '{valid} of {total} on WhatsApp',
    es: '{valid} de {total} con WhatsApp',
  },
} satisfies Texts;
