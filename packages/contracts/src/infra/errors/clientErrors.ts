import { fillText, type Language, type TextValues } from '../language/index.ts';
import { error } from './error.ts';

/** The few that the inbox words without asking the API, and so the only ones in its first load. */
export const clientErrors = {
  ERR_NOT_SIGNED_IN: error(
    401,
    'Entre na sua conta para continuar.',
    'Sign in to continue.',
    'Inicia sesión para continuar.',
  ),
  ERR_SESSION_REPLACED: error(
    401,
    'Sua conta foi acessada em outro computador.',
    'Your account was opened on another computer.',
    'Tu cuenta se abrió en otro equipo.',
  ),
  ERR_WAPP_DELETED: error(
    409,
    'A conexão desta conversa foi excluída.',
    'The connection of this conversation was deleted.',
    'La conexión de esta conversación se eliminó.',
  ),
  ERR_CONTACT_BLOCKED: error(
    409,
    'Este contato está bloqueado. Desbloqueie-o para escrever.',
    'This contact is blocked. Unblock them to write.',
    'Este contacto está bloqueado. Desbloquéalo para escribir.',
  ),
  ERR_FILE_EMPTY: error(
    400,
    'O arquivo {name} está vazio.',
    'The file {name} is empty.',
    'El archivo {name} está vacío.',
  ),
  ERR_FILE_TOO_LARGE: error(
    413,
    'O arquivo passa do limite de {megabytes} MB.',
    'The file is over the limit of {megabytes} MB.',
    'El archivo supera el límite de {megabytes} MB.',
  ),
  ERR_MESSAGE_TOO_LONG: error(
    400,
    'A mensagem passa do limite de {limit} caracteres.',
    'The message is over the limit of {limit} characters.',
    'El mensaje supera el límite de {limit} caracteres.',
  ),
};

export const describeClientError = (
  code: keyof typeof clientErrors,
  language: Language,
  values?: TextValues,
): string => fillText(clientErrors[code][language], values);
