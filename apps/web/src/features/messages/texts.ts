import type { Texts } from '../../ui/index.ts';

export const texts = {
  thread: { pt: 'Mensagens', en: 'Messages', es: 'Mensajes' },
  noMessages: { pt: 'Nenhuma mensagem ainda', en: 'No messages yet', es: 'Aún no hay mensajes' },
  ticketStart: {
    pt: 'Início do atendimento {protocol}',
    en: 'Start of ticket {protocol}',
    es: 'Inicio de la atención {protocol}',
  },
  unread: { pt: 'Não lidas', en: 'Unread', es: 'No leídos' },
  oneNew: { pt: '1 nova', en: '1 new', es: '1 nuevo' },
  manyNew: { pt: '{count} novas', en: '{count} new', es: '{count} nuevos' },
  toLatest: { pt: 'Ir para o fim', en: 'Go to the latest', es: 'Ir al final' },
  unsupported: {
    pt: 'Mensagem de um tipo não suportado. Veja no celular.',
    en: 'This kind of message is not supported. See it on the phone.',
    es: 'Tipo de mensaje no compatible. Míralo en el móvil.',
  },
  ciphertext: {
    pt: 'Aguardando esta mensagem. Pode levar um instante.',
    en: 'Waiting for this message. It may take a moment.',
    es: 'Esperando este mensaje. Puede tardar un momento.',
  },
  bot: { pt: 'Automática', en: 'Automatic', es: 'Automático' },
  api: { pt: 'Pela API', en: 'By API', es: 'Por la API' },
  phone: { pt: 'Pelo celular', en: 'From the phone', es: 'Desde el móvil' },
  failed: { pt: 'Não enviada', en: 'Not sent', es: 'No enviado' },
  pending: { pt: 'Enviando', en: 'Sending', es: 'Enviando' },
  sent: { pt: 'Enviada', en: 'Sent', es: 'Enviado' },
  delivered: { pt: 'Entregue', en: 'Delivered', es: 'Entregado' },
  read: { pt: 'Lida', en: 'Read', es: 'Leído' },
  discard: { pt: 'Descartar', en: 'Discard', es: 'Descartar' },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  placeholder: { pt: 'Escreva uma resposta', en: 'Write a reply', es: 'Escribe una respuesta' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
} satisfies Texts;
