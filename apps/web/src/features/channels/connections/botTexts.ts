import type { ConnectionDraft } from '@balcao/contracts';
import type { Texts } from '../../../ui/index.ts';

export const botTexts = {
  details: { pt: 'Geral', en: 'General', es: 'General' },
  messages: { pt: 'Mensagens', en: 'Messages', es: 'Mensajes' },
  bot: { pt: 'Robô', en: 'Bot', es: 'Bot' },
  timers: { pt: 'Prazos', en: 'Timers', es: 'Plazos' },
  noQueue: { pt: 'Nenhuma', en: 'None', es: 'Ninguna' },
  responderHint: {
    pt: 'Responde a toda conversa nova, no lugar da saudação e do menu de filas.',
    en: 'Answers every new conversation, in place of the greeting and the menu of queues.',
    es: 'Responde a cada conversación nueva, en lugar del saludo y del menú de colas.',
  },
  complationMessage: { pt: 'Mensagem de conclusão', en: 'Completion message', es: 'Mensaje de cierre' },
  complationMessageHint: {
    pt: 'Enviada quando o ticket é resolvido.',
    en: 'Sent when the ticket is resolved.',
    es: 'Se envía cuando se resuelve el ticket.',
  },
  outOfHoursMessage: {
    pt: 'Mensagem de fora de expediente',
    en: 'Out-of-hours message',
    es: 'Mensaje de fuera de horario',
  },
  outOfHoursMessageHint: {
    pt: 'Usada quando, nas Configurações, o horário de atendimento é o da empresa.',
    en: 'Used when, in Settings, opening hours go by company.',
    es: 'Se usa cuando, en Configuración, el horario de atención es el de la empresa.',
  },
  ratingMessage: { pt: 'Mensagem de avaliação', en: 'Rating message', es: 'Mensaje de valoración' },
  ratingMessageHint: {
    pt: 'Vem antes das notas de 1 a 3, se as avaliações estão ligadas nas Configurações.',
    en: 'Comes before the scores from 1 to 3, if ratings are on in Settings.',
    es: 'Va antes de las notas de 1 a 3, si las valoraciones están activas en Configuración.',
  },
  maxUseBotQueues: {
    pt: 'Máximo de envios do menu',
    en: 'Most times a menu is sent',
    es: 'Máximo de envíos del menú',
  },
  maxUseBotQueuesHint: {
    pt: 'A quem não responde com uma opção. 0 é sem limite.',
    en: 'To someone who does not answer with an option. 0 is no limit.',
    es: 'A quien no responde con una opción. 0 es sin límite.',
  },
  timeUseBotQueues: {
    pt: 'Intervalo entre menus (min)',
    en: 'Time between menus (min)',
    es: 'Intervalo entre menús (min)',
  },
  timeUseBotQueuesHint: {
    pt: 'O menu não se repete antes disso.',
    en: 'A menu is not repeated sooner.',
    es: 'El menú no se repite antes.',
  },
  timeToTransfer: { pt: 'Transferir após (min)', en: 'Transfer after (min)', es: 'Transferir tras (min)' },
  timeToTransferHint: {
    pt: 'Quem não escolheu uma fila. 0 desliga.',
    en: 'Whoever chose no queue. 0 is off.',
    es: 'A quien no eligió una cola. 0 lo apaga.',
  },
  transferQueueId: { pt: 'Fila de transferência', en: 'Transfer queue', es: 'Cola de transferencia' },
  transferQueueIdHint: {
    pt: 'Também recebe os tickets se o robô falhar.',
    en: 'It also gets the tickets if the bot fails.',
    es: 'También recibe los tickets si el bot falla.',
  },
  expiresTicket: {
    pt: 'Encerrar por inatividade após (min)',
    en: 'Close when inactive after (min)',
    es: 'Cerrar por inactividad tras (min)',
  },
  expiresTicketHint: {
    pt: 'Só quando é o cliente que não responde. 0 desliga.',
    en: 'Only when it is the customer who has not answered. 0 is off.',
    es: 'Solo cuando es el cliente quien no responde. 0 lo apaga.',
  },
  expiresInactiveMessage: {
    pt: 'Mensagem de inatividade',
    en: 'Inactivity message',
    es: 'Mensaje de inactividad',
  },
  expiresInactiveMessageHint: {
    pt: 'Enviada ao encerrar.',
    en: 'Sent on closing.',
    es: 'Se envía al cerrar.',
  },
} satisfies Texts;

export type BotField = keyof typeof botTexts & keyof ConnectionDraft;
