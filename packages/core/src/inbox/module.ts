import { beforeQueueRemoved } from '../accounts/queues/index.ts';
import { beforeUserLeaves, beforeUserRemoved } from '../accounts/users/index.ts';
import { beforeConnectionRemoved } from '../channels/connections/index.ts';
import { fieldUses, usesInTexts } from '../contacts/fields/index.ts';
import { primaryIdentityChanged } from '../contacts/identities/index.ts';
import { importedTags } from '../contacts/imports/index.ts';
import {
  beforeContactRemoved,
  beforeContactsAltered,
  contactsMerging,
  untagContacts,
} from '../contacts/records/index.ts';
import { refuseIfSegmentNames } from '../contacts/segments/index.ts';
import { contactTimeline } from '../contacts/timeline/index.ts';
import { sql } from '../infra/database/index.ts';
import { on } from '../infra/events/index.ts';
import type { Module } from '../infra/modules/index.ts';
import { ClosingReason } from './closingReasons/index.ts';
import { inheritTags, mergeTicketTags, tagAction, untagAction } from './kanban/index.ts';
import {
  downloadMedia,
  expireMedia,
  expireOutgoing,
  failMessagesOn,
  giveUpDownloadsOn,
  keepAddressOfWaiting,
  markRead,
  mergeMessagesOf,
  mergeTicketMessages,
  Message,
  sendAction,
  sendReadReceipts,
} from './messages/index.ts';
import { mergeTicketNotifications, notifyMentioned, pruneNotifications } from './notifications/index.ts';
import { contactExporting } from './privacy/index.ts';
import { QuickMessage } from './quickMessages/index.ts';
import { beforeTagRemoved, findOrCreateTags, Tag } from './tags/index.ts';
import {
  exportTasksOf,
  followUpAction,
  handOverTasks,
  mergeTasksOf,
  remindOfTask,
  Task,
  taskEvents,
} from './tasks/index.ts';
import {
  acceptAction,
  addAction,
  assignAction,
  beforeTicketReaddressed,
  deleteTicketsOf,
  endSnooze,
  followPrimaryIdentity,
  keepNameOfConnection,
  keepNameOfQueue,
  keepNameOfUser,
  mergeTicketsOf,
  moveToStaffedQueueAction,
  noteAction,
  rateAction,
  refuseHiddenTickets,
  resolveAction,
  resolveTicketsOn,
  returnAction,
  setFieldAction,
  setOwnerAction,
  tagContactAction,
  untagContactAction,
  returnTicketsOf,
  snoozeAction,
  sumTallies,
  takeTicketsOutOf,
  Ticket,
  ticketAndNoteEvents,
  ticketEvents,
  ticketOpenedByCustomer,
  ticketRead,
  ticketsMerging,
} from './tickets/index.ts';
import { SavedView } from './views/index.ts';

export const inbox: Module = {
  models: [ClosingReason, Message, QuickMessage, SavedView, Tag, Task, Ticket],
  jobs: [
    downloadMedia,
    endSnooze,
    expireMedia,
    expireOutgoing,
    markRead,
    pruneNotifications,
    remindOfTask,
    sumTallies,
  ],
  subscribers: [
    on([ticketEvents.note, ticketEvents.transferred], notifyMentioned),
    on(ticketOpenedByCustomer, inheritTags),
    on(ticketRead, sendReadReceipts),
  ],
  extensions: [
    addAction('contact.setField', setFieldAction),
    addAction('contact.setOwner', setOwnerAction),
    addAction('contact.tag', tagContactAction),
    addAction('contact.untag', untagContactAction),
    addAction('message.send', sendAction),
    addAction('task.followUp', followUpAction),
    addAction('ticket.accept', acceptAction),
    addAction('ticket.assign', assignAction),
    addAction('ticket.moveToStaffedQueue', moveToStaffedQueueAction),
    addAction('ticket.note', noteAction),
    addAction('ticket.rate', rateAction),
    addAction('ticket.resolve', resolveAction),
    addAction('ticket.return', returnAction),
    addAction('ticket.snooze', snoozeAction),
    addAction('ticket.tag', tagAction),
    addAction('ticket.untag', untagAction),
    beforeConnectionRemoved.add(failMessagesOn),
    beforeConnectionRemoved.add(giveUpDownloadsOn),
    beforeConnectionRemoved.add(resolveTicketsOn),
    beforeConnectionRemoved.add(keepNameOfConnection),
    beforeContactRemoved.add(deleteTicketsOf),
    beforeContactsAltered.add(refuseHiddenTickets),
    beforeQueueRemoved.add(takeTicketsOutOf),
    beforeQueueRemoved.add(keepNameOfQueue),
    beforeTagRemoved.add(refuseIfSegmentNames('tag')),
    beforeTagRemoved.add(untagContacts),
    beforeTicketReaddressed.add(keepAddressOfWaiting),
    beforeUserLeaves.add(handOverTasks),
    beforeUserLeaves.add(returnTicketsOf),
    beforeUserRemoved.add(keepNameOfUser),
    contactExporting.add(exportTasksOf),
    contactTimeline.add(taskEvents),
    contactTimeline.add(ticketAndNoteEvents),
    contactsMerging.add(mergeMessagesOf),
    contactsMerging.add(mergeTasksOf),
    contactsMerging.add(mergeTicketsOf),
    fieldUses.add(
      usesInTexts(
        'quick_messages',
        sql`CASE WHEN geral THEN '/' || shortcode ELSE (SELECT name FROM users WHERE id = user_id) END`,
        sql`(geral OR user_id IS NOT NULL)`,
      ),
    ),
    importedTags.add(findOrCreateTags),
    primaryIdentityChanged.add(followPrimaryIdentity),
    ticketsMerging.add(mergeTicketMessages),
    ticketsMerging.add(mergeTicketNotifications),
    ticketsMerging.add(mergeTicketTags),
  ],
};
