import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Listas de arquivos', en: 'File lists', es: 'Listas de archivos' },
  description: {
    pt: 'Conjuntos de arquivos que uma campanha envia juntos.',
    en: 'Sets of files that a campaign sends together.',
    es: 'Conjuntos de archivos que una campaña envía juntos.',
  },
  add: { pt: 'Adicionar lista', en: 'Add list', es: 'Añadir lista' },
  edit: { pt: 'Editar lista', en: 'Edit list', es: 'Editar lista' },
  empty: {
    pt: 'Junte o catálogo, a tabela de preços e as fotos em uma lista.',
    en: 'Gather the catalogue, the price list and the photos in one list.',
    es: 'Reúne el catálogo, los precios y las fotos en una lista.',
  },
  saved: { pt: 'Lista salva com sucesso.', en: 'List saved successfully.', es: 'Lista guardada con éxito.' },
  deleted: { pt: 'Lista excluída.', en: 'List deleted.', es: 'Lista eliminada.' },
  deleteWarning: {
    pt: 'Os arquivos já enviados continuam nas conversas.',
    en: 'Files already sent stay in their chats.',
    es: 'Los archivos ya enviados siguen en los chats.',
  },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  messageHint: {
    pt: 'O cliente a recebe antes dos arquivos.',
    en: 'The customer gets it ahead of the files.',
    es: 'El cliente lo recibe antes de los archivos.',
  },
  files: { pt: 'Arquivos', en: 'Files', es: 'Archivos' },
  noFiles: { pt: 'Sem arquivos', en: 'No files', es: 'Sin archivos' },
  optionName: { pt: 'Nome do arquivo {place}', en: 'Name of file {place}', es: 'Nombre del archivo {place}' },
  optionFile: { pt: 'Arquivo {place}', en: 'File {place}', es: 'Archivo {place}' },
  addOption: { pt: 'Adicionar arquivo', en: 'Add a file', es: 'Añadir archivo' },
  removeOption: { pt: 'Remover arquivo {place}', en: 'Remove file {place}', es: 'Quitar archivo {place}' },
} satisfies Texts;
