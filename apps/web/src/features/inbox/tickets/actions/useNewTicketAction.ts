import { SquarePen } from 'lucide-react';
import { navigate } from '../../../../client/index.ts';
import { useTexts, type Action, type Texts } from '../../../../ui/index.ts';

export const newTicketTexts = {
  newTicket: { pt: 'Novo ticket', en: 'New ticket', es: 'Nuevo ticket' },
} satisfies Texts;

/** The dialog opens from the address, so that any screen can lead to it. */
export function useNewTicketAction(): Action {
  const t = useTexts(newTicketTexts);
  function run() {
    const inInbox = location.pathname.startsWith('/tickets');
    navigate(`${inInbox ? location.pathname : '/tickets'}?new`, { replace: inInbox });
  }
  return { id: 'newTicket', label: t('newTicket'), icon: SquarePen, group: 'inbox', run };
}
