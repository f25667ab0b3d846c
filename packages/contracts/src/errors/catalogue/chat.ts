import { error } from './error.ts';

export const chatErrors = {
  ERR_NO_CHAT_FOUND: error(
    404,
    'Esta conversa não existe, ou você não participa dela.',
    'This chat does not exist, or you are not in it.',
    'Esta conversación no existe, o no participas en ella.',
  ),
};
