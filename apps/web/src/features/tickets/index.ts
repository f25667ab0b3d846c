import { lazy } from 'react';

export const InboxPage = lazy(() => import('./InboxPage.tsx'));
export { useNewTicketAction } from './actions/useNewTicketAction.ts';
export { useTicketCounts } from './cache/counts.ts';
export { useLiveTickets } from './cache/useLiveTickets.ts';
export { useTicketList } from './cache/useTicketList.ts';
export { useEveryUser, useOwnQueues } from './directory.ts';
