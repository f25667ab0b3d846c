import { lazy } from 'react';

export const OtherChannelDialog = lazy(() => import('./dialogs/OtherChannelDialog.tsx'));
// Not lazy: every sign-in lands on it, and apart it would come as fifty small files that compress badly.
export { InboxPage } from './InboxPage.tsx';
export { useNewTicketAction } from './actions/useNewTicketAction.ts';
export { useTicketCounts } from './cache/counts.ts';
export { useLiveTickets } from './cache/useLiveTickets.ts';
export { useTicketList } from './cache/useTicketList.ts';
export { useTicketMove } from './actions/useTicketMove.ts';
export type { DialogProps } from './dialogs/openDialog.ts';
export { TransferDialog } from './dialogs/TicketDialogs.tsx';
export { WaitingClock } from './row/WaitingClock.tsx';
export { usePlaceFields } from './views/usePlaceFields.ts';
export {
  inboxAdvice,
  ticketActions,
  ticketSections,
  replyWindowNotices,
  type ReplyWindowProps,
} from './slots.ts';
