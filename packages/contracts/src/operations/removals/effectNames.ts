import { salesRemovalEffects } from '../../sales/removalEffects.ts';
import { dealershipRemovalEffects } from '../../dealership/removalEffects.ts';
import type { Translated } from '../../infra/language/index.ts';

/** In the order in which they are listed. */
export const removalEffectNames = {
  ticketsDeleted: { pt: 'Tickets apagados', en: 'Tickets deleted', es: 'Tickets borrados' },
  messagesDeleted: { pt: 'Mensagens apagadas', en: 'Messages deleted', es: 'Mensajes borrados' },
  schedulesDeleted: {
    pt: 'Agendamentos cancelados',
    en: 'Schedules cancelled',
    es: 'Programaciones canceladas',
  },
  tasksDeleted: { pt: 'Tarefas apagadas', en: 'Tasks deleted', es: 'Tareas borradas' },
  tasksHandedOver: {
    pt: 'Tarefas que passam para você',
    en: 'Tasks that pass to you',
    es: 'Tareas que pasan a ti',
  },
  macrosBroken: {
    pt: 'Macros que param até serem corrigidas',
    en: 'Macros that stop until they are corrected',
    es: 'Macros que se detienen hasta corregirlas',
  },
  ticketsClosed: {
    pt: 'Tickets em andamento que são fechados',
    en: 'Unresolved tickets that are closed',
    es: 'Tickets en curso que se cierran',
  },
  messagesFail: {
    pt: 'Mensagens que não serão enviadas',
    en: 'Messages that will not be sent',
    es: 'Mensajes que no se enviarán',
  },
  schedulesFail: {
    pt: 'Agendamentos que perdem a conexão',
    en: 'Schedules that lose their connection',
    es: 'Programaciones que pierden su conexión',
  },
  apiKeysRevoked: {
    pt: 'Chaves de API que deixam de funcionar',
    en: 'API keys that stop working',
    es: 'Claves de API que dejan de funcionar',
  },
  tokenEnds: {
    pt: 'Tokens da API que deixam de funcionar',
    en: 'API tokens that stop working',
    es: 'Tokens de la API que dejan de funcionar',
  },
  ticketsMoved: {
    pt: 'Tickets que mudam de fila',
    en: 'Tickets that change queue',
    es: 'Tickets que cambian de cola',
  },
  optionsDeleted: {
    pt: 'Opções de menu apagadas',
    en: 'Menu options deleted',
    es: 'Opciones de menú borradas',
  },
  ...salesRemovalEffects,
  ...dealershipRemovalEffects,
  promptsWithoutQueue: {
    pt: 'Prompts que ficam sem fila para transferir',
    en: 'Prompts left with no queue to hand over to',
    es: 'Prompts que quedan sin cola a la que transferir',
  },
  connectionsWithoutQueue: {
    pt: 'Conexões que ficam sem fila',
    en: 'Connections left with no queue',
    es: 'Conexiones que quedan sin cola',
  },
  usersWithoutQueue: {
    pt: 'Usuários que ficam sem fila',
    en: 'Users left with no queue',
    es: 'Usuarios que quedan sin cola',
  },
  ticketsReturned: {
    pt: 'Tickets que voltam a aguardar',
    en: 'Tickets that go back to waiting',
    es: 'Tickets que vuelven a esperar',
  },
  schedulesHeld: {
    pt: 'Agendamentos retidos para um admin',
    en: 'Schedules held for an admin',
    es: 'Programaciones retenidas para un admin',
  },
  quickMessagesLost: {
    pt: 'Respostas rápidas pessoais perdidas',
    en: 'Personal quick messages lost',
    es: 'Respuestas rápidas personales perdidas',
  },
  queuesWithoutUsers: {
    pt: 'Filas que ficam sem atendente',
    en: 'Queues left with no agent',
    es: 'Colas que quedan sin agente',
  },
  queuesWithoutBot: {
    pt: 'Filas que deixam de usá-lo',
    en: 'Queues that stop using it',
    es: 'Colas que dejan de usarlo',
  },
  connectionsWithoutBot: {
    pt: 'Conexões que deixam de usá-lo',
    en: 'Connections that stop using it',
    es: 'Conexiones que dejan de usarlo',
  },
  ticketsUntagged: {
    pt: 'Tickets que perdem a tag',
    en: 'Tickets that lose the tag',
    es: 'Tickets que pierden la etiqueta',
  },
} satisfies Record<string, Translated>;

export type RemovalEffect = keyof typeof removalEffectNames;

export const removalEffects = Object.keys(removalEffectNames) as RemovalEffect[];
