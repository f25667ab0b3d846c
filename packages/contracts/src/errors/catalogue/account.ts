import { error } from './error.ts';

export const accountErrors = {
  ERR_MAIL_NOT_SET: error(
    409,
    'Esta instalação não envia e-mails. Peça uma nova senha ao administrador.',
    'This install sends no e-mail. Ask your administrator for a new password.',
    'Esta instalación no envía correos. Pide una contraseña nueva al administrador.',
  ),
  ERR_MAIL_UNREACHABLE: error(
    502,
    'O servidor de e-mail não respondeu como devia. Tente de novo em instantes.',
    'The mail server did not answer as it should. Try again in a moment.',
    'El servidor de correo no respondió como debía. Inténtalo de nuevo en un momento.',
  ),
  ERR_MAIL_REFUSED: error(
    502,
    'O servidor de e-mail recusou a mensagem. Tente de novo, ou avise o administrador.',
    'The mail server refused the message. Try again, or tell your administrator.',
    'El servidor de correo rechazó el mensaje. Inténtalo de nuevo o avisa al administrador.',
  ),
  ERR_NO_EMAIL_FOUND: error(404, 'Email não encontrado', 'Email not found', 'Correo no encontrado'),
  ERR_INVALID_RESET_CODE: error(
    400,
    'Código incorreto ou vencido. Confira-o, ou peça outro.',
    'The code is wrong or has expired. Check it, or ask for another.',
    'El código es incorrecto o ha caducado. Revísalo o pide otro.',
  ),
  ERR_TOO_MANY_RESET_CODES: error(
    429,
    'Já enviamos cinco códigos na última hora. Use o mais recente, ou tente mais tarde.',
    'Five codes were sent in the last hour. Use the latest, or try later.',
    'Ya enviamos cinco códigos en la última hora. Usa el más reciente o inténtalo más tarde.',
  ),
  ERR_WRONG_PASSWORD: error(400, 'Senha incorreta.', 'Wrong password.', 'Contraseña incorrecta.'),
  ERR_TWO_STEP_REQUIRED: error(
    401,
    'Digite o código do seu aplicativo autenticador.',
    'Type the code from your authenticator app.',
    'Escribe el código de tu aplicación de autenticación.',
  ),
  ERR_WRONG_TWO_STEP_CODE: error(
    422,
    'Código incorreto ou já usado.',
    'The code is wrong or has been used.',
    'El código es incorrecto o ya se usó.',
  ),
  ERR_TWO_STEP_ALREADY_ON: error(
    409,
    'A verificação em duas etapas já está ativa.',
    'Two-step sign-in is already on.',
    'La verificación en dos pasos ya está activa.',
  ),
  ERR_TWO_STEP_NOT_BEGUN: error(
    409,
    'Comece de novo a ativação da verificação em duas etapas.',
    'Start turning on two-step sign-in again.',
    'Empieza de nuevo a activar la verificación en dos pasos.',
  ),
};
