import { ApiError } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

/** An error in words. When the contact already has a ticket, they say who and which queue holds it. */
export function useTicketErrorText() {
  const t = useTexts(texts);
  return (error: Error): string => {
    if (!(error instanceof ApiError) || error.code !== 'ERR_OTHER_OPEN_TICKET') return error.message;
    const { user, queue } = error.body;
    return t(`${user ? 'heldBy' : 'waits'}${queue ? 'In' : ''}`, {
      name: user?.name ?? '',
      queue: queue?.name ?? '',
    });
  };
}
