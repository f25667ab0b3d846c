import { error } from '../infra/errors/index.ts';

export const teamErrors = {
  ERR_NO_ANNOUNCEMENT_FOUND: error(
    404,
    'Nenhum informativo encontrado com este ID.',
    'No announcement found with this ID.',
    'No se encontró ningún anuncio con este ID.',
  ),
  ERR_NO_HELP_FOUND: error(
    404,
    'Nenhuma ajuda encontrada com este ID.',
    'No help found with this ID.',
    'No se encontró ninguna ayuda con este ID.',
  ),
  ERR_NO_CHAT_FOUND: error(
    404,
    'Esta conversa não existe, ou você não participa dela.',
    'This chat does not exist, or you are not in it.',
    'Esta conversación no existe, o no participas en ella.',
  ),
};
