import { error } from '../infra/errors/index.ts';

export const emailErrors = {
  ERR_MAILBOX_ADDRESS: error(
    400,
    'Informe o endereço de e-mail.',
    'Give the e-mail address.',
    'Indica la dirección de correo.',
  ),
  ERR_MAILBOX_SERVER: error(
    400,
    'Informe o servidor, ou escolha um provedor.',
    'Give the server, or choose a provider.',
    'Indica el servidor, o elige un proveedor.',
  ),
  ERR_MAILBOX_PASSWORD_AGAIN: error(
    400,
    'Ao mudar de servidor ou de usuário, digite a senha de novo.',
    'With another server or user, type the password again.',
    'Al cambiar de servidor o de usuario, escribe la contraseña de nuevo.',
  ),
  ERR_MAILBOX_NO_APP: error(
    409,
    'Esta conexão não tem o ID e a chave secreta de um app do Google ou da Microsoft.',
    'This connection lacks the id and secret of an app at Google or Microsoft.',
    'Esta conexión no tiene el ID y el secreto de una app de Google o Microsoft.',
  ),
  ERR_MAILBOX_SIGN_IN_STALE: error(
    409,
    'Esta autorização expirou ou foi iniciada por outra pessoa. Comece de novo.',
    'This sign-in has expired, or somebody else began it. Start again.',
    'Esta autorización caducó o la inició otra persona. Empieza de nuevo.',
  ),
  ERR_MAILBOX_SIGN_IN_REFUSED: error(
    422,
    'O provedor recusou a autorização ({cause}). Confira o ID e a chave secreta do app.',
    "The provider refused the sign-in ({cause}). Check the app's id and secret.",
    'El proveedor rechazó la autorización ({cause}). Revisa el ID y el secreto de la app.',
  ),
  ERR_MAIL_BOUNCED: error(
    422,
    'O e-mail voltou sem ser entregue.',
    'The e-mail came back undelivered.',
    'El correo fue devuelto sin entregarse.',
  ),
  ERR_MAIL_TOO_MANY_AUTOMATIC: error(
    429,
    'Este endereço já recebeu respostas automáticas demais hoje.',
    'This address has had too many automatic replies today.',
    'Esta dirección ya recibió demasiadas respuestas automáticas hoy.',
  ),
  ERR_MAIL_NO_ORIGINAL: error(
    409,
    'Esta mensagem não tem um e-mail original.',
    'This message has no original e-mail.',
    'Este mensaje no tiene un correo original.',
  ),
};
