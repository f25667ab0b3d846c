import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Supervisão', en: 'Supervision', es: 'Supervisión' },
  description: {
    pt: 'Quem atende e quem espera, ao vivo.',
    en: 'Who is attending and who is waiting, live.',
    es: 'Quién atiende y quién espera, en vivo.',
  },
  queues: { pt: 'Filas', en: 'Queues', es: 'Colas' },
  agents: { pt: 'Atendentes', en: 'Agents', es: 'Agentes' },
  agent: { pt: 'Atendente', en: 'Agent', es: 'Agente' },
  store: { pt: 'Loja', en: 'Store', es: 'Tienda' },
  everyone: { pt: 'Todos', en: 'All', es: 'Todos' },
  everyStore: { pt: 'Todas', en: 'All', es: 'Todas' },
  inNoQueue: {
    pt: 'Não há fila para mostrar. Aqui aparecem as filas em que você trabalha.',
    en: 'There is no queue to show. Those in which you work appear here.',
    es: 'No hay cola que mostrar. Aquí aparecen aquellas en las que trabajas.',
  },
  noQueue: { pt: 'Sem fila', en: 'No queue', es: 'Sin cola' },
  online: { pt: 'Online', en: 'Online', es: 'En línea' },
  away: { pt: 'Ausente', en: 'Away', es: 'Ausente' },
  offline: { pt: 'Offline', en: 'Offline', es: 'Desconectado' },
  waiting: { pt: 'aguardando', en: 'waiting', es: 'en espera' },
  attending: { pt: 'atendendo', en: 'attending', es: 'atendiendo' },
  unanswered: { pt: '{count} sem resposta', en: '{count} unanswered', es: '{count} sin respuesta' },
  late: { pt: '{count} fora da meta', en: '{count} past a target', es: '{count} fuera de la meta' },
  longestWaits: { pt: 'Maiores esperas', en: 'Longest waits', es: 'Mayores esperas' },
  showAll: { pt: 'Ver todos', en: 'Show all', es: 'Ver todos' },
  howTo: {
    pt: 'Arraste um ticket até um atendente ou uma fila.',
    en: 'Drag a ticket to an agent or a queue.',
    es: 'Arrastra un ticket hasta un agente o una cola.',
  },
  empty: { pt: 'Nenhum ticket aqui', en: 'No tickets here', es: 'Ningún ticket aquí' },
  transfer: { pt: 'Transferir {name}', en: 'Transfer {name}', es: 'Transferir {name}' },
  moved: {
    pt: '{contact} passou para {name}.',
    en: '{contact} went to {name}.',
    es: '{contact} pasó a {name}.',
  },
} satisfies Texts;
