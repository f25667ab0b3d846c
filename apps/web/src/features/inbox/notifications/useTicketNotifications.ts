import { Ack, isAlertedBy, isHandedTo, type LiveEvent } from '@balcao/contracts';
import { useEffect } from 'react';
import { useMatch } from 'react-router-dom';
import { navigate, refetchSoon, useLiveEvent, useUser } from '../../../client/index.ts';
import { useTabVisible } from '../../../ui/index.ts';
import { useContactName } from '../../contacts/records/index.ts';
import { usePreviewText } from '../messages/index.ts';
import { claim, isOpenInSomeTab, useAnnounceOpenTicket } from './acrossTabs.ts';
import { askForPushPermission, showOnDesktop } from './desktop.ts';
import { ringOnce } from './ringOnce.ts';
import { notificationsKey } from './useNotifications.ts';

/** Rings and notifies when a customer writes in the user's own ticket or a waiting one, a ticket is handed to them, or a reply of theirs fails. Mounted once. */
export function useTicketNotifications(): void {
  const gistOf = usePreviewText();
  const me = useUser();
  const nameOf = useContactName();
  const visible = useTabVisible();
  const openUuid = useMatch('/tickets/:uuid')?.params.uuid;
  useAnnounceOpenTicket(visible ? openUuid : undefined);
  useEffect(askForPushPermission, [me.id]);

  async function alert({ message, ticket, contact }: LiveEvent<'appMessage'>) {
    if (await isOpenInSomeTab(ticket.uuid)) return;
    if (await claim(`notify:${message.id}`)) {
      const body = gistOf({ mediaType: message.mediaType, text: message.body });
      showOnDesktop(nameOf(contact), body, ticket.uuid, () => navigate(`/tickets/${ticket.uuid}`));
    }
    await ringOnce(String(message.id));
  }

  useLiveEvent('appMessage', (event) => {
    if (event.action === 'create' && !event.message.fromMe && isAlertedBy(event.ticket, me.id))
      void alert(event);
    const isMine = event.message.origin === 'agent' && event.message.user?.id === me.id;
    if (
      event.action === 'update' &&
      isMine &&
      event.message.ack === Ack.failed &&
      event.ticket.uuid !== openUuid
    )
      void import('./notifyAgent.ts')
        .then(({ notifyOfFailure }) => notifyOfFailure(nameOf(event.contact), event))
        .catch(() => {});
  });
  useLiveEvent('notification', (event) => {
    refetchSoon(notificationsKey);
    if (event.action === 'create')
      void import('./notifyAgent.ts').then(({ notifyOf }) => notifyOf(event.notification)).catch(() => {});
  });

  useLiveEvent('timeline', ({ action, entry }) => {
    if (action === 'create' && isHandedTo(entry, me.id))
      void import('./notifyAgent.ts')
        .then(({ notifyOfTransfer }) => notifyOfTransfer(entry, nameOf))
        .catch(() => {});
  });
}
