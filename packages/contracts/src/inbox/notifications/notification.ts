import { z } from 'zod';
import { endpoint, instant } from '../../infra/endpoint/index.ts';
import { fillText, type Language, type Translated } from '../../infra/language/index.ts';
import { targetKinds, type TargetKind } from '../tickets/index.ts';

const HEADINGS = {
  mention: { pt: '{actor} mencionou você', en: '{actor} mentioned you', es: '{actor} te mencionó' },
  taskGiven: {
    pt: '{actor} deu uma tarefa a você',
    en: '{actor} gave you a task',
    es: '{actor} te asignó una tarea',
  },
  taskDue: { pt: 'Hora da tarefa', en: 'A task is due', es: 'Vence una tarea' },
  neglectedDeals: {
    pt: 'Há dinheiro na mesa hoje',
    en: 'There is money on the table today',
    es: 'Hoy hay dinero sobre la mesa',
  },
  targetNear: { pt: 'Meta perto do fim', en: 'A target is nearly due', es: 'Una meta está por vencer' },
  targetMissed: { pt: 'Meta perdida', en: 'A target was missed', es: 'Meta incumplida' },
} satisfies Record<string, Translated>;
export type NotificationKind = keyof typeof HEADINGS;

export const targetNames: Record<TargetKind, Translated> = {
  firstReply: { pt: 'Primeira resposta', en: 'First reply', es: 'Primera respuesta' },
  nextReply: { pt: 'Próxima resposta', en: 'Next reply', es: 'Siguiente respuesta' },
  resolution: { pt: 'Resolução', en: 'Resolution', es: 'Resolución' },
};

export const notification = z
  .object({
    id: z.int(),
    kind: z.enum(Object.keys(HEADINGS) as NotificationKind[]),
    actorName: z.string(),
    contactName: z.string(),
    ticketUuid: z.string().nullable(),
    text: z.string().describe("The start of the note, or the task's title."),
    target: z.enum(targetKinds).nullable(),
    isRead: z.boolean(),
    createdAt: instant,
  })
  .meta({ id: 'Notification' });
export type UserNotification = z.output<typeof notification>;

/** Its words, and the screen that it opens. */
export function describeNotification(
  { kind, actorName, contactName, ticketUuid, text, target }: Omit<UserNotification, 'createdAt'>,
  language: Language,
) {
  return {
    title: fillText(HEADINGS[kind][language], { actor: actorName }),
    body: [contactName, target ? targetNames[target][language] : text].filter(Boolean).join(': '),
    path: ticketUuid
      ? `/tickets/${ticketUuid}`
      : kind === 'neglectedDeals'
        ? '/money-on-the-table'
        : '/todolist',
  };
}

export const notificationEvent = z.discriminatedUnion('action', [
  z.object({ action: z.literal('create'), notification }),
  z.object({ action: z.literal('update') }),
]);

const inbox = z.object({ notifications: z.array(notification), unread: z.int() });

export const notificationEndpoints = {
  list: endpoint({
    summary: 'List your latest 50 notifications: the unread ones, and then the others',
    method: 'GET',
    path: '/notifications',
    access: 'account.use',
    output: inbox,
  }),
  markRead: endpoint({
    summary: 'Mark some of your notifications read or, with no `ids`, all',
    method: 'POST',
    path: '/notifications/read',
    access: 'account.use',
    body: z.object({ ids: z.array(z.int()).max(100).optional() }),
    output: inbox,
  }),
};
