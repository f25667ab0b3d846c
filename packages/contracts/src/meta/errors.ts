import { error } from '../infra/errors/index.ts';

export const metaErrors = {
  ERR_CLOUD_SIGNATURE: error(
    401,
    'A assinatura não confere com a chave secreta de nenhuma conexão citada.',
    'The signature does not match the app secret of any connection that it names.',
    'La firma no coincide con la clave secreta de ninguna conexión citada.',
  ),
  ERR_CLOUD_VERIFY_TOKEN: error(
    403,
    'O token de verificação está errado.',
    'The verify token is wrong.',
    'El token de verificación es incorrecto.',
  ),
  ERR_CLOUD_TOO_FAST: error(
    422,
    'A Meta recusou por excesso de mensagens. Tente de novo mais tarde.',
    'Meta refused it because of too many messages. Try again later.',
    'Meta lo rechazó por exceso de mensajes. Inténtalo más tarde.',
  ),
  ERR_CLOUD_UNAVAILABLE: error(
    502,
    'A Meta não está respondendo. Tente de novo mais tarde.',
    'Meta is not answering. Try again later.',
    'Meta no responde. Inténtalo más tarde.',
  ),
  ERR_CLOUD_ACCOUNT: error(
    422,
    'A Meta recusou a conta ou as credenciais desta conexão. Avise um administrador.',
    "Meta refused this connection's account or credentials. Tell an administrator.",
    'Meta rechazó la cuenta o las credenciales de esta conexión. Avisa a un administrador.',
  ),
  ERR_META_WINDOW_CLOSED: error(
    422,
    'O prazo para responder acabou. Envie de novo quando o cliente escrever.',
    'The time to reply is over. Send it again once the customer writes.',
    'El plazo para responder terminó. Envíalo de nuevo cuando el cliente escriba.',
  ),
  ERR_META_LATE_REPLY: error(
    422,
    'Para responder depois de 24 horas, o app precisa do recurso Human Agent aprovado pela Meta. Avise um administrador.',
    'To reply after 24 hours, the app needs Meta to approve its Human Agent feature. Tell an administrator.',
    'Para responder después de 24 horas, Meta debe aprobar la función Human Agent de la app. Avisa a un administrador.',
  ),
  ERR_META_PRIVATE_REPLY: error(
    422,
    'O comentário foi apagado, tem mais de 7 dias ou já teve a sua resposta privada.',
    'The comment was deleted, is over 7 days old, or has had its private reply.',
    'El comentario se eliminó, tiene más de 7 días o ya tuvo su respuesta privada.',
  ),
  ERR_META_OTHER_APP: error(
    422,
    'Outro app está com esta conversa. Um administrador escolhe o app padrão no roteamento de conversas da Meta.',
    "Another app holds this conversation. An administrator chooses the default app in Meta's conversation routing.",
    'Otra app tiene esta conversación. Un administrador elige la app predeterminada en el enrutamiento de conversaciones de Meta.',
  ),
  ERR_META_FILE_UNREACHED: error(
    422,
    'A Meta não conseguiu buscar o arquivo no endereço público do Balcão.',
    "Meta could not fetch the file from Balcão's public address.",
    'Meta no pudo obtener el archivo de la dirección pública de Balcão.',
  ),
};
