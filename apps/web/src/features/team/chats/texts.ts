import type { Texts } from '../../../ui/index.ts';

export const texts = {
  chats: { pt: 'Chats', en: 'Chats', es: 'Chats' },
  messages: { pt: 'Mensagens', en: 'Messages', es: 'Mensajes' },
  empty: {
    pt: 'Crie uma conversa para falar com colegas. Os clientes não a veem.',
    en: 'Start a chat to talk to colleagues. Customers do not see it.',
    es: 'Crea una conversación para hablar con colegas. Los clientes no la ven.',
  },
  pickOne: { pt: 'Escolha uma conversa.', en: 'Choose a chat.', es: 'Elige una conversación.' },
  noMessages: { pt: 'Nenhuma mensagem ainda', en: 'No messages yet', es: 'Aún no hay mensajes' },
  add: { pt: 'Nova conversa', en: 'New chat', es: 'Nueva conversación' },
  edit: { pt: 'Editar conversa', en: 'Edit chat', es: 'Editar conversación' },
  chatTitle: { pt: 'Título', en: 'Title', es: 'Título' },
  members: { pt: 'Participantes', en: 'Members', es: 'Participantes' },
  membersHint: {
    pt: 'Só você e eles leem a conversa, desde o começo.',
    en: 'Only you and they read the chat, from its beginning.',
    es: 'Solo tú y ellos leen la conversación, desde el principio.',
  },
  nobody: { pt: 'Nenhum colega encontrado.', en: 'No colleague found.', es: 'No se encontró ningún colega.' },
  deleteWarning: {
    pt: 'A conversa e suas mensagens somem para todos os participantes.',
    en: 'The chat and its messages go for all members.',
    es: 'La conversación y sus mensajes desaparecen para todos los participantes.',
  },
  leave: { pt: 'Sair de {name}', en: 'Leave {name}', es: 'Salir de {name}' },
  confirmLeaving: { pt: 'Sair', en: 'Leave', es: 'Salir' },
  leaveWarning: {
    pt: 'Você deixa de ver esta conversa. Suas mensagens ficam para os outros.',
    en: 'You will no longer see this chat. Your messages stay for the others.',
    es: 'Dejarás de ver este chat. Tus mensajes quedan para los demás.',
  },
  gone: {
    pt: 'A conversa foi excluída, ou você não participa mais dela.',
    en: 'The chat was deleted, or you are no longer in it.',
    es: 'La conversación se eliminó, o ya no participas en ella.',
  },
  message: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  messageHint: { pt: 'Escreva para a equipe', en: 'Write to the team', es: 'Escribe al equipo' },
  send: { pt: 'Enviar', en: 'Send', es: 'Enviar' },
  sending: { pt: 'Enviando…', en: 'Sending…', es: 'Enviando…' },
  discard: { pt: 'Descartar', en: 'Discard', es: 'Descartar' },
} satisfies Texts;
