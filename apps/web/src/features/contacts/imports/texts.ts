import type { Texts } from '../../../ui/index.ts';

export const texts = {
  sheet: {
    pt: 'Planilha ou arquivo de contatos',
    en: 'A spreadsheet or a file of contacts',
    es: 'Hoja de cálculo o archivo de contactos',
  },
  sheetHint: {
    pt: '.csv, .xls, .xlsx, .ods ou .vcf, inclusive do Google, do Outlook e dos formulários da Meta. Você confere tudo antes de importar.',
    en: ".csv, .xls, .xlsx, .ods or .vcf, also from Google, Outlook and Meta's lead forms. You look it over before it is imported.",
    es: '.csv, .xls, .xlsx, .ods o .vcf, también de Google, Outlook y los formularios de Meta. Lo revisas antes de importar.',
  },
  recent: { pt: 'Suas últimas importações', en: 'Your latest imports', es: 'Tus últimas importaciones' },
  skippedSheets: {
    pt: 'Abas que ficaram de fora, por não terem coluna de número: {names}',
    en: 'Sheets left out, since they have no column of numbers: {names}',
    es: 'Hojas que quedaron fuera, por no tener columna de números: {names}',
  },
  undo: { pt: 'Desfazer', en: 'Undo', es: 'Deshacer' },
  undoTitle: { pt: 'Desfazer a importação', en: 'Undo the import', es: 'Deshacer la importación' },
  undoText: {
    pt: 'Os contatos que ela criou são excluídos, e os que ela mudou voltam ao que eram. Fica o que foi usado ou editado depois.',
    en: 'The contacts that it made are deleted, and those that it changed go back to what they were. What has been used or edited since stays.',
    es: 'Se eliminan los contactos que creó, y los que cambió vuelven a como eran. Queda lo que se usó o editó después.',
  },
  undoing: { pt: 'Desfazendo…', en: 'Undoing…', es: 'Deshaciendo…' },
  undone: { pt: 'Importação desfeita.', en: 'Import undone.', es: 'Importación deshecha.' },
  kept: {
    pt: 'Mantidos, por terem sido usados ou editados depois: {count}.',
    en: 'Kept, since they had been used or edited: {count}.',
    es: 'Conservados, por haberse usado o editado después: {count}.',
  },
  addressBook: { pt: 'Agenda do celular', en: "Phone's address book", es: 'Agenda del teléfono' },
  addressBookHint: {
    pt: 'Ou copie a agenda do celular conectado. Os nomes dela substituem os daqui.',
    en: "Or copy the connected phone's address book. Its names replace those here.",
    es: 'O copia la agenda del teléfono conectado. Sus nombres sustituyen a los de aquí.',
  },
  importAddressBook: { pt: 'Importar do celular', en: 'Import from the phone', es: 'Importar del teléfono' },

  progress: { pt: 'Andamento da importação', en: 'Progress of the import', es: 'Avance de la importación' },
  uploading: { pt: 'Enviando…', en: 'Uploading…', es: 'Subiendo…' },
  reading: { pt: 'Lendo…', en: 'Reading…', es: 'Leyendo…' },
  rowsOf: {
    pt: '{handled} de {total} linhas',
    en: '{handled} of {total} rows',
    es: '{handled} de {total} filas',
  },
  mayClose: {
    pt: 'Pode fechar esta janela: a importação continua.',
    en: 'You may close this window: the import goes on.',
    es: 'Puedes cerrar esta ventana: la importación continúa.',
  },

  finished: {
    pt: 'Importação concluída: {source}',
    en: 'Import finished: {source}',
    es: 'Importación terminada: {source}',
  },
  added: { pt: 'Adicionados', en: 'Added', es: 'Añadidos' },
  updated: { pt: 'Atualizados', en: 'Updated', es: 'Actualizados' },
  unchanged: { pt: 'Sem mudança', en: 'Unchanged', es: 'Sin cambios' },
  refused: { pt: 'Recusados', en: 'Refused', es: 'Rechazados' },
  refusedRows: { pt: 'Linhas recusadas', en: 'Refused rows', es: 'Filas rechazadas' },
  row: { pt: 'Linha', en: 'Row', es: 'Fila' },
  reason: { pt: 'Motivo', en: 'Reason', es: 'Motivo' },
  downloadRefusals: { pt: 'Baixar a lista', en: 'Download the list', es: 'Descargar la lista' },
  onlyFirst: {
    pt: 'Aqui estão só as {count} primeiras.',
    en: 'Only the first {count} are shown.',
    es: 'Solo se muestran las {count} primeras.',
  },
  another: { pt: 'Importar mais', en: 'Import more', es: 'Importar más' },
  finish: { pt: 'Concluir', en: 'Done', es: 'Listo' },
} satisfies Texts;
