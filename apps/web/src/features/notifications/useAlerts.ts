import { isAlertedBy, type LiveEvent } from '@balcao/contracts';
import { useEffect } from 'react';
import { useMatch } from 'react-router-dom';
import { navigate, useLiveEvent, useUser } from '../../client/index.ts';
import { useTabVisible } from '../../ui/index.ts';
import { useContactName } from '../contacts/index.ts';
import { useGistText } from '../messages/index.ts';
import { claim, isWatched, useWatching } from './acrossTabs.ts';
import { askForPushes, showOnDesktop } from './desktop.ts';
import { ringOnce } from './ringOnce.ts';

/** Rings and notifies when a customer writes in the user's own ticket or a waiting one. Mounted once. */
export function useAlerts(): void {
  const gistOf = useGistText();
  const me = useUser();
  const nameOf = useContactName();
  const visible = useTabVisible();
  const openUuid = useMatch('/tickets/:uuid')?.params.uuid;
  useWatching(visible ? openUuid : undefined);
  useEffect(askForPushes, [me.id]);

  async function alert({ message, ticket, contact }: LiveEvent<'appMessage'>) {
    if (await isWatched(ticket.uuid)) return;
    if (await claim(`notify:${message.id}`)) {
      const body = gistOf({ mediaType: message.mediaType, text: message.body });
      showOnDesktop(nameOf(contact), body, ticket.uuid, () => navigate(`/tickets/${ticket.uuid}`));
    }
    await ringOnce(String(message.id));
  }

  useLiveEvent('appMessage', (event) => {
    if (event.action === 'create' && !event.message.fromMe && isAlertedBy(event.ticket, me.id))
      void alert(event);
  });
}
