import { error } from './error.ts';

export const notFoundErrors = {
  ERR_NO_CLOSING_REASON_FOUND: error(
    404,
    'Nenhum motivo encontrado com este ID.',
    'No closing reason found with this ID.',
    'No se encontró ningún motivo con este ID.',
  ),
  ERR_NO_COMPANY_FOUND: error(
    404,
    'Nenhuma empresa encontrada com este ID.',
    'No company found with this ID.',
    'No se encontró ninguna empresa con este ID.',
  ),
  ERR_NO_CONTACT_FOUND: error(
    404,
    'Nenhum contato encontrado com este ID.',
    'No contact found with this ID.',
    'No se encontró ningún contacto con este ID.',
  ),
  ERR_NO_FILE_FOUND: error(404, 'Arquivo não encontrado.', 'File not found.', 'Archivo no encontrado.'),
  ERR_NO_IMPORT_FOUND: error(
    404,
    'Nenhuma importação encontrada com este ID.',
    'No import found with this ID.',
    'No se encontró ninguna importación con este ID.',
  ),
  ERR_NO_MESSAGE_FOUND: error(
    404,
    'Nenhuma mensagem encontrada com este ID.',
    'No message found with this ID.',
    'No se encontró ningún mensaje con este ID.',
  ),
  ERR_NO_NOTE_FOUND: error(
    404,
    'Nenhuma observação encontrada com este ID.',
    'No note found with this ID.',
    'No se encontró ninguna nota con este ID.',
  ),
  ERR_NO_QUEUE_FOUND: error(
    404,
    'Nenhuma fila encontrada com este ID.',
    'No queue found with this ID.',
    'No se encontró ninguna cola con este ID.',
  ),
  ERR_NO_QUICK_MESSAGE_FOUND: error(
    404,
    'Nenhuma resposta rápida encontrada com este ID.',
    'No quick message found with this ID.',
    'No se encontró ninguna respuesta rápida con este ID.',
  ),
  ERR_NO_SETTING_FOUND: error(
    404,
    'Nenhuma configuração encontrada com esta chave.',
    'No setting found with this key.',
    'No se encontró ninguna configuración con esta clave.',
  ),
  ERR_NO_TAG_FOUND: error(
    404,
    'Nenhuma tag encontrada com este ID.',
    'No tag found with this ID.',
    'No se encontró ninguna etiqueta con este ID.',
  ),
  ERR_NO_TICKET_FOUND: error(
    404,
    'Nenhum ticket encontrado com este ID.',
    'No ticket found with this ID.',
    'No se encontró ningún ticket con este ID.',
  ),
  ERR_NO_USER_FOUND: error(
    404,
    'Nenhum usuário encontrado com este ID.',
    'No user found with this ID.',
    'No se encontró ningún usuario con este ID.',
  ),
  ERR_NO_WAPP_FOUND: error(
    404,
    'Nenhuma conexão encontrada com este ID.',
    'No connection found with this ID.',
    'No se encontró ninguna conexión con este ID.',
  ),
};
