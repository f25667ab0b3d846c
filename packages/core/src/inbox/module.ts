import { beforeQueueRemoved } from '../accounts/queues/index.ts';
import { beforeUserLeaves, beforeUserRemoved } from '../accounts/users/index.ts';
import { beforeConnectionRemoved } from '../channels/connections/index.ts';
import { primaryIdentityChanged } from '../contacts/identities/index.ts';
import { beforeContactRemoved, beforeNumberChanged, contactsMerging } from '../contacts/records/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { ClosingReason } from './closingReasons/index.ts';
import { inheritTags, mergeTicketTags, tagAction } from './kanban/index.ts';
import {
  downloadMedia,
  expireMedia,
  expireOutgoing,
  failMessagesOn,
  giveUpDownloadsOn,
  markRead,
  mergeMessagesOf,
  mergeTicketMessages,
  Message,
  sendAction,
  sendReadReceipts,
} from './messages/index.ts';
import { QuickMessage } from './quickMessages/index.ts';
import { Tag } from './tags/index.ts';
import {
  acceptAction,
  addAction,
  assignAction,
  moveToStaffedQueueAction,
  deleteTicketsOf,
  endSnooze,
  followPrimaryIdentity,
  keepNameOfConnection,
  keepNameOfQueue,
  keepNameOfUser,
  mergeTicketsOf,
  rateAction,
  refuseHiddenTickets,
  resolveAction,
  resolveTicketsOn,
  returnAction,
  returnTicketsOf,
  snoozeAction,
  sumTallies,
  takeTicketsOutOf,
  Ticket,
  ticketOpenedByCustomer,
  ticketRead,
  ticketsMerging,
} from './tickets/index.ts';

export const inbox: Module = {
  models: [ClosingReason, Message, QuickMessage, Tag, Ticket],
  jobs: [downloadMedia, endSnooze, expireMedia, expireOutgoing, markRead, sumTallies],
  subscribers: [on(ticketOpenedByCustomer, inheritTags), on(ticketRead, sendReadReceipts)],
  extensions: [
    addAction('message.send', sendAction),
    addAction('ticket.accept', acceptAction),
    addAction('ticket.assign', assignAction),
    addAction('ticket.moveToStaffedQueue', moveToStaffedQueueAction),
    addAction('ticket.rate', rateAction),
    addAction('ticket.resolve', resolveAction),
    addAction('ticket.return', returnAction),
    addAction('ticket.snooze', snoozeAction),
    addAction('ticket.tag', tagAction),
    beforeConnectionRemoved.add(failMessagesOn),
    beforeConnectionRemoved.add(giveUpDownloadsOn),
    beforeConnectionRemoved.add(resolveTicketsOn),
    beforeConnectionRemoved.add(keepNameOfConnection),
    beforeContactRemoved.add(deleteTicketsOf),
    beforeNumberChanged.add(refuseHiddenTickets),
    beforeQueueRemoved.add(takeTicketsOutOf),
    beforeQueueRemoved.add(keepNameOfQueue),
    beforeUserLeaves.add(returnTicketsOf),
    beforeUserRemoved.add(keepNameOfUser),
    contactsMerging.add(mergeMessagesOf),
    contactsMerging.add(mergeTicketsOf),
    primaryIdentityChanged.add(followPrimaryIdentity),
    ticketsMerging.add(mergeTicketMessages),
    ticketsMerging.add(mergeTicketTags),
  ],
};
