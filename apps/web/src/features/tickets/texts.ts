import type { Texts } from '../../ui/index.ts';

export const texts = {
  title: { pt: 'Atendimentos', en: 'Tickets', es: 'Atenciones' },
  ticket: { pt: 'Ticket', en: 'Ticket', es: 'Ticket' },
  unclosed: { pt: 'Abertas', en: 'Open', es: 'Abiertas' },
  open: { pt: 'Atendendo', en: 'Attending', es: 'Atendiendo' },
  pending: { pt: 'Aguardando', en: 'Waiting', es: 'En espera' },
  closed: { pt: 'Resolvidos', en: 'Resolved', es: 'Resueltos' },
  showAll: { pt: 'Todos', en: 'All', es: 'Todos' },
  showAllHint: {
    pt: 'Incluir os atendimentos dos colegas',
    en: "Include colleagues' tickets",
    es: 'Incluir las atenciones de los compañeros',
  },
  allQueues: { pt: 'Todas as filas', en: 'All queues', es: 'Todas las colas' },
  someQueues: { pt: '{count} filas', en: '{count} queues', es: '{count} colas' },
  noQueue: { pt: 'SEM FILA', en: 'NO QUEUE', es: 'SIN COLA' },
  unread: { pt: 'Não lidas:', en: 'Unread:', es: 'No leídos:' },
  noPreview: { pt: 'Sem texto', en: 'No text', es: 'Sin texto' },

  openEmpty: {
    pt: 'Nenhum atendimento em andamento',
    en: 'No tickets in hand',
    es: 'Ninguna atención en curso',
  },
  openEmptyText: {
    pt: 'Aceite um ticket em Aguardando para começar.',
    en: 'Accept a waiting ticket to begin.',
    es: 'Acepta un ticket en espera para empezar.',
  },
  pendingEmpty: { pt: 'Ninguém aguardando', en: 'Nobody waiting', es: 'Nadie en espera' },
  pendingEmptyText: {
    pt: 'As novas conversas aparecem aqui assim que chegam.',
    en: 'New conversations appear here as they arrive.',
    es: 'Las conversaciones nuevas aparecen aquí en cuanto llegan.',
  },
  closedEmpty: { pt: 'Nada resolvido ainda', en: 'Nothing resolved yet', es: 'Nada resuelto aún' },
  closedEmptyText: {
    pt: 'Os atendimentos encerrados ficam guardados aqui.',
    en: 'Finished tickets are kept here.',
    es: 'Las atenciones terminadas se guardan aquí.',
  },
  noMatch: { pt: 'Nada nestas filas', en: 'Nothing in these queues', es: 'Nada en estas colas' },
  clearFilters: { pt: 'Limpar filtros', en: 'Clear filters', es: 'Borrar filtros' },
  connectFirst: { pt: 'Conecte um WhatsApp', en: 'Connect WhatsApp first', es: 'Conecta un WhatsApp' },
  connectFirstText: {
    pt: 'As conversas chegam aqui depois que um número é conectado.',
    en: 'Conversations arrive here once a number is connected.',
    es: 'Las conversaciones llegan aquí cuando se conecta un número.',
  },
  goToConnections: { pt: 'Ir para conexões', en: 'Go to connections', es: 'Ir a conexiones' },
  pickOne: {
    pt: 'Escolha um atendimento para ver a conversa.',
    en: 'Pick a ticket to see the conversation.',
    es: 'Elige una atención para ver la conversación.',
  },

  accept: { pt: 'Aceitar', en: 'Accept', es: 'Aceptar' },
  return: { pt: 'Devolver à fila', en: 'Return to queue', es: 'Devolver a la cola' },
  resolve: { pt: 'Resolver', en: 'Resolve', es: 'Resolver' },
  reopen: { pt: 'Reabrir', en: 'Reopen', es: 'Reabrir' },
  back: { pt: 'Voltar à lista', en: 'Back to the list', es: 'Volver a la lista' },
  protocol: { pt: 'Protocolo {protocol}', en: 'Protocol {protocol}', es: 'Protocolo {protocol}' },
  isPending: {
    pt: 'Este ticket está aguardando. Aceite-o para responder.',
    en: 'This ticket is waiting. Accept it to reply.',
    es: 'Este ticket está en espera. Acéptalo para responder.',
  },
  isClosed: {
    pt: 'Este ticket está resolvido. Reabra-o para responder.',
    en: 'This ticket is resolved. Reopen it to reply.',
    es: 'Este ticket está resuelto. Reábrelo para responder.',
  },
  heldBy: {
    pt: '{name} está atendendo este contato.',
    en: '{name} is attending this contact.',
    es: '{name} está atendiendo a este contacto.',
  },
  heldByIn: {
    pt: '{name} está atendendo este contato, na fila {queue}.',
    en: '{name} is attending this contact, in {queue}.',
    es: '{name} está atendiendo a este contacto, en la cola {queue}.',
  },
  takenBy: {
    pt: '{name} assumiu este atendimento.',
    en: '{name} has taken this ticket.',
    es: '{name} tomó esta atención.',
  },
  moved: {
    pt: 'Este ticket saiu das suas filas.',
    en: 'This ticket has left your queues.',
    es: 'Este ticket salió de tus colas.',
  },
  deleted: {
    pt: 'O ticket em que você estava foi excluído.',
    en: 'The ticket you were on has been deleted.',
    es: 'El ticket en el que estabas fue eliminado.',
  },
  merged: {
    pt: 'Este ticket foi unido a outro do mesmo contato.',
    en: 'This ticket was merged into another of the same contact.',
    es: 'Este ticket se unió a otro del mismo contacto.',
  },
} satisfies Texts;
