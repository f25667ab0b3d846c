import { error } from '../infra/errors/index.ts';

export const siteChatErrors = {
  ERR_NOT_A_SITE_CHAT: error(
    409,
    'Esta conexão não é um chat de site.',
    'This connection is not a site chat.',
    'Esta conexión no es un chat de sitio.',
  ),
  ERR_SITE_ADDRESS: error(
    400,
    '"{site}" não é o endereço de um site. Escreva como loja.com.br.',
    '"{site}" is not the address of a site. Write it as shop.com.',
    '"{site}" no es la dirección de un sitio. Escríbela como tienda.com.',
  ),
  ERR_SITE_CHAT_OFF: error(
    404,
    'Este chat não está disponível.',
    'This chat is not available.',
    'Este chat no está disponible.',
  ),
  ERR_SITE_NOT_ALLOWED: error(
    403,
    '{site} não está entre os sites permitidos deste chat. Inclua-o na conexão.',
    "{site} is not among this chat's allowed sites. Add it to the connection.",
    '{site} no está entre los sitios permitidos de este chat. Añádelo a la conexión.',
  ),
  ERR_SITE_USER_TOKEN: error(
    401,
    'O token do usuário foi recusado: {cause}.',
    "The user's token was refused: {cause}.",
    'Se rechazó el token del usuario: {cause}.',
  ),
  ERR_VISITOR_SESSION: error(
    401,
    'Sua sessão terminou. Recarregue a página.',
    'Your session has ended. Reload the page.',
    'Tu sesión terminó. Recarga la página.',
  ),
  ERR_VISITOR_TOO_FAST: error(
    429,
    'Mensagens demais. Espere um pouco e tente de novo.',
    'Too many messages. Wait a while and try again.',
    'Demasiados mensajes. Espera un poco e inténtalo de nuevo.',
  ),
  ERR_VISITOR_FILES: error(
    429,
    'Não é possível enviar mais arquivos hoje.',
    'No more files can be sent today.',
    'No se pueden enviar más archivos hoy.',
  ),
  ERR_VISITOR_REFUSED: error(
    403,
    'Não foi possível enviar a mensagem.',
    'The message could not be sent.',
    'No se pudo enviar el mensaje.',
  ),
  ERR_VISITOR_AI_LIMIT: error(
    429,
    'A IA chegou ao limite de {limit} respostas por dia para visitantes anônimos.',
    'The AI has reached its limit of {limit} answers a day for anonymous visitors.',
    'La IA llegó al límite de {limit} respuestas por día para visitantes anónimos.',
  ),
};
