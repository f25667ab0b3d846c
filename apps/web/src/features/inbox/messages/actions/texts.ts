import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  reactWith: { pt: 'Reagir com {emoji}', en: 'React with {emoji}', es: 'Reaccionar con {emoji}' },
  otherReaction: { pt: 'Outra reação', en: 'Another reaction', es: 'Otra reacción' },
  reply: { pt: 'Responder', en: 'Reply', es: 'Responder' },
  copy: { pt: 'Copiar', en: 'Copy', es: 'Copiar' },
  copied: { pt: 'Texto copiado', en: 'Text copied', es: 'Texto copiado' },
  download: { pt: 'Baixar', en: 'Download', es: 'Descargar' },
  forward: { pt: 'Encaminhar', en: 'Forward', es: 'Reenviar' },
  forwardTitle: { pt: 'Encaminhar mensagem', en: 'Forward message', es: 'Reenviar mensaje' },
  forwarded: { pt: 'Encaminhada para {name}', en: 'Forwarded to {name}', es: 'Reenviado a {name}' },
  recipient: { pt: 'Para', en: 'To', es: 'Para' },
  edit: { pt: 'Editar', en: 'Edit', es: 'Editar' },
  editTitle: { pt: 'Editar mensagem', en: 'Edit message', es: 'Editar mensaje' },
  text: { pt: 'Texto', en: 'Text', es: 'Texto' },
  editHint: {
    pt: 'O cliente verá que a mensagem foi editada.',
    en: 'The customer will see that the message was edited.',
    es: 'El cliente verá que el mensaje fue editado.',
  },
  delete: { pt: 'Apagar', en: 'Delete', es: 'Eliminar' },
  deleteTitle: { pt: 'Apagar mensagem', en: 'Delete message', es: 'Eliminar mensaje' },
  deleteText: {
    pt: 'Ela some do WhatsApp do cliente. Aqui continua visível, marcada como apagada.',
    en: "It goes from the customer's WhatsApp. Here it stays, marked as deleted.",
    es: 'Desaparece del WhatsApp del cliente. Aquí sigue visible, marcado como eliminado.',
  },
  discard: { pt: 'Descartar', en: 'Discard', es: 'Descartar' },
  nothing: {
    pt: 'Nada a fazer com esta mensagem',
    en: 'Nothing to do with this message',
    es: 'Nada que hacer con este mensaje',
  },
} satisfies Texts;
