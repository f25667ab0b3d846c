import { error } from './error.ts';

export const accessErrors = {
  ERR_INVALID_CREDENTIALS: error(
    401,
    'E-mail ou senha incorretos. Tente de novo.',
    'Wrong e-mail or password. Try again.',
    'Correo o contraseña incorrectos. Inténtalo de nuevo.',
  ),
  ERR_SESSION_EXPIRED: error(
    403,
    'Sessão expirada. Entre novamente.',
    'Session expired. Please sign in again.',
    'Sesión caducada. Vuelve a iniciar sesión.',
  ),
  ERR_USER_DISABLED: error(
    401,
    'Esta conta está desativada. Fale com o administrador.',
    'This account is disabled. Ask your administrator.',
    'Esta cuenta está desactivada. Habla con el administrador.',
  ),
  ERR_COMPANY_SUSPENDED: error(
    401,
    'Esta empresa está suspensa. Fale com o suporte.',
    'This company is suspended. Contact support.',
    'Esta empresa está suspendida. Contacta con soporte.',
  ),
  ERR_INVALID_TOKEN: error(
    401,
    'O token não pertence a nenhuma conexão.',
    'The token belongs to no connection.',
    'El token no pertenece a ninguna conexión.',
  ),
  ERR_INVALID_SETUP_LINK: error(
    403,
    'Este link de instalação é inválido ou já foi usado.',
    'This set-up link is invalid or has been used.',
    'Este enlace de instalación no es válido o ya se usó.',
  ),
  ERR_NO_PERMISSION: error(
    403,
    'Acesso não permitido.',
    'You have no permission for this.',
    'Acceso no permitido.',
  ),
  ERR_PLAN_LACKS_FEATURE: error(
    403,
    'O plano desta empresa não inclui este recurso.',
    "This company's plan does not include this feature.",
    'El plan de esta empresa no incluye esta función.',
  ),
  ERR_USER_CREATION_DISABLED: error(
    403,
    'A criação de usuários foi desativada pelo administrador.',
    'User creation was disabled by the administrator.',
    'El administrador desactivó la creación de usuarios.',
  ),
};
