import { error } from './error.ts';

export const whatsappErrors = {
  ERR_NO_DEF_WAPP_FOUND: error(
    400,
    'Nenhuma conexão padrão encontrada. Verifique a página de conexões.',
    'No default connection found. Check the connections page.',
    'No se encontró una conexión predeterminada. Revisa la página de conexiones.',
  ),
  ERR_WAPP_NOT_INITIALIZED: error(
    409,
    'Esta conexão não está conectada ao WhatsApp.',
    'This connection is not connected to WhatsApp.',
    'Esta conexión no está conectada a WhatsApp.',
  ),
  ERR_WAPP_CHECK_CONTACT: error(
    502,
    'Não foi possível verificar o contato no WhatsApp.',
    'The contact could not be checked on WhatsApp.',
    'No se pudo verificar el contacto en WhatsApp.',
  ),
  ERR_WAPP_INVALID_CONTACT: error(
    400,
    'Este não é um número de WhatsApp válido.',
    'This is not a valid WhatsApp number.',
    'Este no es un número de WhatsApp válido.',
  ),
  ERR_WAPP_DOWNLOAD_MEDIA: error(
    502,
    'Não foi possível baixar a mídia do WhatsApp.',
    'The media could not be downloaded from WhatsApp.',
    'No se pudo descargar el archivo de WhatsApp.',
  ),
  ERR_MEDIA_EXPIRED: error(
    404,
    'O arquivo foi apagado por ser antigo.',
    'The file was removed because of its age.',
    'El archivo se borró por ser antiguo.',
  ),
  ERR_MEDIA_NOT_IMPORTED: error(
    404,
    'O arquivo não veio do sistema anterior.',
    'The file did not come from the previous system.',
    'El archivo no vino del sistema anterior.',
  ),
  ERR_WAPP_MEDIA_TOO_LARGE: error(
    413,
    'A mídia passa do limite de tamanho. Veja-a no celular.',
    'The media is over the size limit. See it on the phone.',
    'El archivo supera el límite de tamaño. Míralo en el teléfono.',
  ),
  ERR_EDIT_WAPP_MSG: error(
    422,
    'Não foi possível editar a mensagem no WhatsApp.',
    'The message could not be edited on WhatsApp.',
    'No se pudo editar el mensaje en WhatsApp.',
  ),
  ERR_REACT_WAPP_MSG: error(
    422,
    'Não foi possível enviar a reação.',
    'The reaction could not be sent.',
    'No se pudo enviar la reacción.',
  ),
  ERR_WAPP_CANNOT_START_CHAT: error(
    422,
    'O WhatsApp não permite que este número inicie conversas agora.',
    'WhatsApp does not let this number start conversations right now.',
    'WhatsApp no permite que este número inicie conversaciones ahora.',
  ),
  ERR_SENDING_WAPP_MSG: error(
    422,
    'O WhatsApp recusou a mensagem.',
    'WhatsApp refused the message.',
    'WhatsApp rechazó el mensaje.',
  ),
  ERR_SENDING_EXPIRED: error(
    422,
    'A mensagem esperou 24 horas sem ser enviada.',
    'The message waited 24 hours without being sent.',
    'El mensaje esperó 24 horas sin enviarse.',
  ),
  ERR_SENDING_UNCERTAIN: error(
    422,
    'O WhatsApp não confirmou o envio. A mensagem pode ter chegado.',
    'WhatsApp did not confirm it. The message may have arrived.',
    'WhatsApp no confirmó el envío. El mensaje puede haber llegado.',
  ),
  ERR_DELETE_WAPP_MSG: error(
    422,
    'Não foi possível apagar a mensagem no WhatsApp.',
    'The message could not be deleted on WhatsApp.',
    'No se pudo eliminar el mensaje en WhatsApp.',
  ),
  ERR_FETCH_WAPP_MSG: error(
    422,
    'A mensagem é antiga demais para ser buscada no WhatsApp.',
    'The message is too old to fetch from WhatsApp.',
    'El mensaje es demasiado antiguo para buscarlo en WhatsApp.',
  ),
};
