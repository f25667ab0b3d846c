import type { Texts } from '../../../../ui/index.ts';

export const texts = {
  contact: { pt: 'Contato', en: 'Contact', es: 'Contacto' },
  user: { pt: 'Usuário', en: 'User', es: 'Usuario' },
  nobody: {
    pt: 'Ninguém: fica aguardando na fila',
    en: 'Nobody: it waits in the queue',
    es: 'Nadie: espera en la cola',
  },
  noSuchUser: { pt: 'Ninguém com esse nome', en: 'Nobody by that name', es: 'Nadie con ese nombre' },
  queue: { pt: 'Fila', en: 'Queue', es: 'Cola' },
  pickQueue: { pt: 'Selecione uma fila', en: 'Select a queue', es: 'Selecciona una cola' },
  noQueue: { pt: 'Sem fila', en: 'No queue', es: 'Sin cola' },
  inNoQueue: {
    pt: 'Você não está em nenhuma fila. Fale com o administrador.',
    en: 'You are in no queue. Ask your administrator.',
    es: 'No estás en ninguna cola. Habla con el administrador.',
  },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  defaultConnection: { pt: 'Padrão', en: 'Default', es: 'Predeterminada' },
  pickConnection: { pt: 'Selecione uma conexão', en: 'Select a connection', es: 'Selecciona una conexión' },
  down: { pt: '{name} (fora do ar)', en: '{name} (offline)', es: '{name} (sin conexión)' },
  start: { pt: 'Iniciar conversa', en: 'Start conversation', es: 'Iniciar conversación' },
  notOnWhatsApp: {
    pt: '{number} não está no WhatsApp. Confira o código do país e o DDD do contato.',
    en: "{number} is not on WhatsApp. Check the contact's country and area codes.",
    es: '{number} no está en WhatsApp. Revisa los códigos de país y de área del contacto.',
  },

  transferTitle: { pt: 'Transferir {name}', en: 'Transfer {name}', es: 'Transferir a {name}' },
  transfer: { pt: 'Transferir', en: 'Transfer', es: 'Transferir' },
  transferred: { pt: 'Ticket transferido.', en: 'Ticket transferred.', es: 'Ticket transferido.' },

  hasFailed: {
    pt: 'Uma mensagem deste ticket não chegou ao cliente. Reenvie-a ou descarte-a, ou resolva mesmo assim.',
    en: 'A message in this ticket did not reach the customer. Send it again or discard it, or resolve anyway.',
    es: 'Un mensaje de este ticket no llegó al cliente. Reenvíalo o descártalo, o resuelve de todos modos.',
  },
  note: { pt: 'Nota', en: 'Note', es: 'Nota' },
  noteHint: {
    pt: 'Para quem recebe o ticket. O cliente não vê.',
    en: 'For whoever gets the ticket. The customer does not see it.',
    es: 'Para quien recibe el ticket. El cliente no la ve.',
  },
  resolveTitle: {
    pt: 'Resolver o ticket de {name}',
    en: "Resolve {name}'s ticket",
    es: 'Resolver el ticket de {name}',
  },
  resolve: { pt: 'Resolver', en: 'Resolve', es: 'Resolver' },
  reason: { pt: 'Motivo', en: 'Reason', es: 'Motivo' },
  noReason: { pt: 'Sem motivo', en: 'No reason', es: 'Sin motivo' },

  deleteTitle: {
    pt: 'Excluir o ticket de {name}',
    en: "Delete {name}'s ticket",
    es: 'Eliminar el ticket de {name}',
  },
  deleteWarning: {
    pt: 'As mensagens e observações dele são apagadas para sempre.',
    en: 'Its messages and notes are erased for good.',
    es: 'Sus mensajes y notas se borran para siempre.',
  },
  deleted: { pt: 'Ticket excluído.', en: 'Ticket deleted.', es: 'Ticket eliminado.' },

  snoozeTitle: { pt: 'Adiar até…', en: 'Snooze until…', es: 'Posponer hasta…' },
  snooze: { pt: 'Adiar', en: 'Snooze', es: 'Posponer' },
  customerWrites: { pt: 'O cliente escrever', en: 'The customer writes', es: 'Que el cliente escriba' },
  inOneHour: { pt: 'Daqui a 1 hora', en: 'An hour from now', es: 'Dentro de 1 hora' },
  inThreeHours: { pt: 'Daqui a 3 horas', en: '3 hours from now', es: 'Dentro de 3 horas' },
  tomorrow: { pt: 'Amanhã', en: 'Tomorrow', es: 'Mañana' },
  nextWeek: { pt: 'Próxima segunda', en: 'Next Monday', es: 'El próximo lunes' },
  otherTime: { pt: 'Outra data e hora', en: 'Another date and time', es: 'Otra fecha y hora' },
  pickTime: {
    pt: 'Escolha a data e a hora.',
    en: 'Choose the date and time.',
    es: 'Elige la fecha y la hora.',
  },
  snoozeHint: {
    pt: 'O ticket volta antes se o cliente escrever.',
    en: 'The ticket comes back sooner if the customer writes.',
    es: 'El ticket vuelve antes si el cliente escribe.',
  },

  tagsTitle: { pt: 'Tags de {name}', en: "{name}'s tags", es: 'Etiquetas de {name}' },
  peekHint: {
    pt: 'Só leitura: nada é marcado como lido.',
    en: 'Read-only: nothing is marked as read.',
    es: 'Solo lectura: nada se marca como leído.',
  },
  needsSubject: { pt: 'Escreva o assunto.', en: 'Write the subject.', es: 'Escribe el asunto.' },
  editContact: { pt: 'Editar contato', en: 'Edit contact', es: 'Editar contacto' },
  openExisting: {
    pt: 'Abrir o ticket em andamento',
    en: 'Open the ticket under way',
    es: 'Abrir el ticket en curso',
  },
  otherChannel: {
    pt: 'Continuar em outro canal',
    en: 'Continue on another channel',
    es: 'Continuar en otro canal',
  },
  otherChannelHint: {
    pt: 'Abre outro ticket com este cliente. O atual fica como está.',
    en: 'It opens another ticket with this customer. This one stays as it is.',
    es: 'Abre otro ticket con este cliente. El actual queda como está.',
  },
  noOtherChannel: {
    pt: 'Este cliente não tem outro canal. Peça o WhatsApp ou o e-mail, e anote no contato.',
    en: 'This customer has no other channel. Ask for their WhatsApp or e-mail, and add it to the contact.',
    es: 'Este cliente no tiene otro canal. Pide su WhatsApp o su correo, y anótalo en el contacto.',
  },
} satisfies Texts;
