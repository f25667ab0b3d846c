import { error } from './error.ts';

export const listErrors = {
  ERR_NO_CONTACTLIST_FOUND: error(
    404,
    'Nenhuma lista de contatos encontrada com este ID.',
    'No contact list found with this ID.',
    'No se encontró ninguna lista de contactos con este ID.',
  ),
  ERR_NO_CONTACTLISTITEM_FOUND: error(
    404,
    'Nenhum contato de lista encontrado com este ID.',
    'No list contact found with this ID.',
    'No se encontró ningún contacto de lista con este ID.',
  ),
  ERR_DUPLICATED_LIST_ITEM: error(
    409,
    'Este número já está na lista.',
    'This number is already in the list.',
    'Este número ya está en la lista.',
  ),
  ERR_NO_FILE_LIST_FOUND: error(
    404,
    'Nenhuma lista de arquivos encontrada com este ID.',
    'No file list found with this ID.',
    'No se encontró ninguna lista de archivos con este ID.',
  ),
  ERR_NO_FILE_OPTION_FOUND: error(
    404,
    'Este arquivo não está mais na lista.',
    'This file is no longer in the list.',
    'Este archivo ya no está en la lista.',
  ),
  ERR_FILE_LIST_FULL: error(
    422,
    'Uma lista pode ter até {limit} arquivos.',
    'A list can hold up to {limit} files.',
    'Una lista puede tener hasta {limit} archivos.',
  ),
};
