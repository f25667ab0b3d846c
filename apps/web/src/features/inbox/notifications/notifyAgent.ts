import {
  api,
  describeNotification,
  describeTransfer,
  type Contact,
  type LiveEvent,
  type TimelineEntry,
  type UserNotification,
} from '@balcao/contracts';
import { call, currentLanguage, navigate } from '../../../client/index.ts';
import { toast } from '../../../ui/index.ts';
import { claim } from './acrossTabs.ts';
import { showOnDesktop } from './desktop.ts';
import { ringOnce } from './ringOnce.ts';

const NOT_SENT = {
  pt: 'Sua mensagem não foi enviada',
  en: 'Your message was not sent',
  es: 'Tu mensaje no se envió',
};

export async function notifyOfTransfer(
  entry: TimelineEntry,
  nameOf: (contact: Contact) => string,
): Promise<void> {
  const { contact, uuid } = await call(api.tickets.show, { params: { id: entry.ticketId } });
  await tell(
    `turn:${entry.id}`,
    nameOf(contact),
    describeTransfer(entry, currentLanguage()),
    `/tickets/${uuid}`,
    'info',
  );
}

export const notifyOfFailure = (name: string, { message, ticket }: LiveEvent<'appMessage'>): Promise<void> =>
  tell(`failure:${message.id}`, name, NOT_SENT[currentLanguage()], `/tickets/${ticket.uuid}`, 'error');

export function notifyOf(notification: UserNotification): Promise<void> {
  const { title, body, path } = describeNotification(notification, currentLanguage());
  return tell(
    `notification:${notification.id}`,
    title,
    body.slice(0, 140),
    path,
    notification.target ? 'warning' : 'info',
  );
}

async function tell(
  about: string,
  name: string,
  text: string,
  path: string,
  tone: 'info' | 'warning' | 'error',
): Promise<void> {
  toast(`${name} · ${text}`, tone);
  if (await claim(`notify:${about}`))
    showOnDesktop(name, text, path.replace('/tickets/', ''), () => navigate(path));
  await ringOnce(about);
}
