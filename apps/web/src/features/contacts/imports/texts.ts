import type { Texts } from '../../../ui/index.ts';

export const texts = {
  sheetHint: {
    pt: 'Com as colunas Nome, Número e E-mail, em qualquer ordem. As outras viram informações adicionais, e quem já existe é atualizado.',
    en: 'With the columns Name, Number and Email, in any order. Others become extra fields, and known numbers are updated.',
    es: 'Con las columnas Nombre, Número y Correo, en cualquier orden. Las demás pasan a información adicional, y quien ya existe se actualiza.',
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
