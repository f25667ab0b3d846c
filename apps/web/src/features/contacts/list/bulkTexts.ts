import type { Texts } from '../../../ui/index.ts';

export const bulkTexts = {
  selected: { pt: 'Selecionados: {count}', en: 'Selected: {count}', es: 'Seleccionados: {count}' },
  selectAll: { pt: 'Selecionar todos os {count}', en: 'Select all {count}', es: 'Seleccionar los {count}' },
  tooMany: {
    pt: 'Marque até {most} por vez',
    en: 'Tick up to {most} at a time',
    es: 'Marca hasta {most} a la vez',
  },
  clear: { pt: 'Limpar a seleção', en: 'Clear the selection', es: 'Borrar la selección' },
  tag: { pt: 'Pôr tag', en: 'Add tag', es: 'Poner etiqueta' },
  untag: { pt: 'Tirar tag', en: 'Remove tag', es: 'Quitar etiqueta' },
  setOwner: { pt: 'Responsável', en: 'Owner', es: 'Responsable' },
  setStore: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  setField: { pt: 'Campo', en: 'Field', es: 'Campo' },
  delete: { pt: 'Excluir', en: 'Delete', es: 'Eliminar' },
  export: { pt: 'Exportar', en: 'Export', es: 'Exportar' },
  apply: { pt: 'Aplicar', en: 'Apply', es: 'Aplicar' },
  tagLabel: { pt: 'Tag', en: 'Tag', es: 'Etiqueta' },
  chooseTag: { pt: 'Escolha uma tag', en: 'Choose a tag', es: 'Elige una etiqueta' },
  nobody: { pt: 'Ninguém', en: 'Nobody', es: 'Nadie' },
  noStore: { pt: 'Nenhuma', en: 'None', es: 'Ninguna' },
  value: { pt: 'Valor', en: 'Value', es: 'Valor' },
  valueHint: {
    pt: 'Substitui o que cada contato tem. Em branco, esvazia o campo.',
    en: 'It replaces what each contact has. Left blank, it empties the field.',
    es: 'Sustituye lo que tiene cada contacto. En blanco, vacía el campo.',
  },
  deleteWarning: {
    pt: 'Todos os tickets e mensagens destes contatos serão perdidos. Fica quem tem um ticket que você não vê.',
    en: "All of these contacts' tickets and messages will be lost. One with a ticket that you cannot see stays.",
    es: 'Se perderán todos los tickets y mensajes de estos contactos. Queda quien tenga un ticket que no ves.',
  },
  typeCount: {
    pt: 'Digite {count} para confirmar',
    en: 'Type {count} to confirm',
    es: 'Escribe {count} para confirmar',
  },
  done: {
    pt: 'Pronto. Contatos: {count}.',
    en: 'Done. Contacts: {count}.',
    es: 'Listo. Contactos: {count}.',
  },
  goesOn: {
    pt: 'Em andamento para {count} contatos. A lista se atualiza ao terminar.',
    en: 'Under way for {count} contacts. The list refreshes when it is done.',
    es: 'En curso para {count} contactos. La lista se actualiza al terminar.',
  },
} satisfies Texts;
