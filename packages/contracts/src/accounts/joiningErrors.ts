import { error } from '../infra/errors/index.ts';

export const joiningErrors = {
  ERR_NO_INVITATION_FOUND: error(
    404,
    'Este convite já foi usado ou foi cancelado. Se você já tem conta, é só entrar.',
    'This invitation has been used or was cancelled. If you already have an account, just sign in.',
    'Esta invitación ya se usó o se canceló. Si ya tienes cuenta, solo inicia sesión.',
  ),
  ERR_INVITATION_EXPIRED: error(
    410,
    'Este convite venceu. Peça a {name} que o envie de novo.',
    'This invitation has expired. Ask {name} to send it again.',
    'Esta invitación caducó. Pide a {name} que la envíe de nuevo.',
  ),
  ERR_ALREADY_A_USER: error(
    409,
    'Já existe conta com o e-mail {emails}. Tire-o da lista.',
    'There is already an account for {emails}. Take it off the list.',
    'Ya existe una cuenta con el correo {emails}. Quítalo de la lista.',
  ),
  ERR_TWO_STEP_ENFORCED: error(
    403,
    'A sua empresa exige a verificação em duas etapas.',
    'Your company requires two-step sign-in.',
    'Tu empresa exige la verificación en dos pasos.',
  ),
  ERR_SINGLE_SIGN_ON_REQUIRED: error(
    401,
    'A sua empresa exige o login único. Entre por ele, e não com a senha.',
    'Your company requires single sign-on. Use it in place of your password.',
    'Tu empresa exige el inicio de sesión único. Úsalo en lugar de tu contraseña.',
  ),
  ERR_SINGLE_SIGN_ON_NOT_SET: error(
    409,
    'Esta empresa não usa login único.',
    'This company does not use single sign-on.',
    'Esta empresa no usa el inicio de sesión único.',
  ),
  ERR_SINGLE_SIGN_ON_UNTRIED: error(
    409,
    'Entre uma vez por este provedor antes de exigi-lo, para não deixar todos de fora.',
    'Sign in through this provider once before requiring it, so that nobody is locked out.',
    'Entra una vez con este proveedor antes de exigirlo, para no dejar a todos fuera.',
  ),
  ERR_SINGLE_SIGN_ON_STALE: error(
    400,
    'Esta tentativa de entrar venceu, ou começou em outro navegador. Comece de novo.',
    'This sign-in has expired, or began in another browser. Start again.',
    'Este inicio de sesión caducó, o empezó en otro navegador. Empieza de nuevo.',
  ),
  ERR_PROVIDER_DOWN: error(
    502,
    'O provedor de login, {host}, não está respondendo. Tente de novo em instantes, ou avise o administrador.',
    'The sign-in provider, {host}, is not answering. Try again in a moment, or tell your administrator.',
    'El proveedor de inicio de sesión, {host}, no responde. Inténtalo de nuevo en un momento o avisa al administrador.',
  ),
  ERR_NOT_A_PROVIDER: error(
    422,
    'Este endereço não é o emissor de um provedor OpenID Connect. Copie-o como o provedor mostra, com https://.',
    'This address is not the issuer of an OpenID Connect provider. Copy it as the provider shows it, with https://.',
    'Esta dirección no es el emisor de un proveedor OpenID Connect. Cópiala como la muestra el proveedor, con https://.',
  ),
  ERR_PROVIDER_CANCELLED: error(
    401,
    'A entrada foi cancelada ou negada no provedor.',
    'The sign-in was cancelled or denied at the provider.',
    'El inicio de sesión se canceló o se denegó en el proveedor.',
  ),
  ERR_PROVIDER_REFUSED: error(
    401,
    'O provedor não confirmou a entrada ({cause}). Se continuar, o administrador deve conferir o ID e o segredo do cliente.',
    'The provider did not confirm the sign-in ({cause}). If this goes on, an administrator should check the client ID and secret.',
    'El proveedor no confirmó el inicio de sesión ({cause}). Si sigue, un administrador debe revisar el ID y el secreto del cliente.',
  ),
  ERR_EMAIL_NOT_VERIFIED: error(
    401,
    'O provedor não garante que este e-mail é seu. Confirme-o lá, ou avise o administrador.',
    'The provider does not vouch that this e-mail is yours. Verify it there, or tell your administrator.',
    'El proveedor no garantiza que este correo sea tuyo. Verifícalo allí o avisa al administrador.',
  ),
  ERR_NO_ACCOUNT_FOR_EMAIL: error(
    401,
    'Ninguém nesta empresa usa o e-mail {email}. Peça um convite, ou entre com outra conta.',
    'Nobody in this company has the e-mail {email}. Ask for an invitation, or use another account.',
    'Nadie en esta empresa usa el correo {email}. Pide una invitación o entra con otra cuenta.',
  ),
  ERR_LINKED_TO_ANOTHER: error(
    401,
    'O usuário com este e-mail está ligado a outra conta do provedor. Avise o administrador.',
    'The user with this e-mail is linked to another account at the provider. Tell your administrator.',
    'El usuario con este correo está vinculado a otra cuenta del proveedor. Avisa al administrador.',
  ),
};
