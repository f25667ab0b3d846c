import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Contatos', en: 'Contacts', es: 'Contactos' },
  description: {
    pt: 'Quem já escreveu para a empresa, e quem você adicionou.',
    en: 'Those who have written to the company, and those you added.',
    es: 'Quienes escribieron a la empresa, y quienes añadiste.',
  },
  emptyWithoutImport: {
    pt: 'Cada cliente que escreve aparece aqui.',
    en: 'Each customer who writes appears here.',
    es: 'Cada cliente que escribe aparece aquí.',
  },
  empty: {
    pt: 'Cada cliente que escreve aparece aqui. Você também pode importar uma planilha ou a agenda do celular.',
    en: "Each customer who writes appears here. You can also import a spreadsheet or the phone's address book.",
    es: 'Cada cliente que escribe aparece aquí. También puedes importar una hoja de cálculo o la agenda del teléfono.',
  },
  noneFound: { pt: 'Nenhum contato', en: 'No contacts', es: 'Ningún contacto' },
  noneMeet: {
    pt: 'Ninguém atende a estas condições.',
    en: 'Nobody meets these conditions.',
    es: 'Nadie cumple estas condiciones.',
  },
  add: { pt: 'Adicionar contato', en: 'Add contact', es: 'Añadir contacto' },
  one: { pt: '1 contato', en: '1 contact', es: '1 contacto' },
  count: { pt: '{count} contatos', en: '{count} contacts', es: '{count} contactos' },
  segment: { pt: 'Segmento', en: 'Segment', es: 'Segmento' },
  everyone: { pt: 'Todos os contatos', en: 'All contacts', es: 'Todos los contactos' },
  filter: { pt: 'Filtrar', en: 'Filter', es: 'Filtrar' },
  clear: { pt: 'Limpar', en: 'Clear', es: 'Borrar' },
  saveSegment: { pt: 'Salvar como segmento', en: 'Save as a segment', es: 'Guardar como segmento' },
  columns: { pt: 'Colunas', en: 'Columns', es: 'Columnas' },
  group: { pt: 'Grupo', en: 'Group', es: 'Grupo' },
  noNumber: { pt: 'Sem número', en: 'No number', es: 'Sin número' },
  blocked: { pt: 'Bloqueado', en: 'Blocked', es: 'Bloqueado' },
  writeTo: { pt: 'Conversar com {name}', en: 'Write to {name}', es: 'Escribir a {name}' },
  import: { pt: 'Importar', en: 'Import', es: 'Importar' },
  importTitle: { pt: 'Importar contatos', en: 'Import contacts', es: 'Importar contactos' },
  export: { pt: 'Exportar CSV', en: 'Export CSV', es: 'Exportar CSV' },
  merge: { pt: 'Unir', en: 'Merge', es: 'Unir' },
  deleted: { pt: 'Contato excluído.', en: 'Contact deleted.', es: 'Contacto eliminado.' },
  deleteWarning: {
    pt: 'Todos os tickets e mensagens deste contato serão perdidos.',
    en: "All of this contact's tickets and messages will be lost.",
    es: 'Se perderán todos los tickets y los mensajes de este contacto.',
  },
} satisfies Texts;
