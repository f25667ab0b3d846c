import type { Mapping, Source } from '../../moveIn/index.ts';
import type { Inboxes } from '../inboxKinds.ts';
import { accounts } from './accounts.ts';
import { attachments, otherFiles } from './attachments.ts';
import { cannedResponsesOf } from './cannedResponses.ts';
import { connectionsOf, instagramOfPages } from './connections.ts';
import { contactsOf } from './contacts.ts';
import { conversationsOf } from './conversations.ts';
import { fields } from './fields.ts';
import { labels, taggings } from './labels.ts';
import { leftBehind } from './leftBehind.ts';
import { messagesOf } from './messages.ts';
import { contactNotes } from './notes.ts';
import { inboxMembersOf, inboxQueuesOf, teamMembersOf, teams } from './queues.ts';
import { customRoles } from './roles.ts';
import { ratings, roundsOf } from './rounds.ts';
import { members, users } from './users.ts';

export { opening } from './accounts.ts';

/** Each after those that it refers to. */
export const mappingsOf = (source: Source, inboxes: Inboxes): Mapping[] => [
  accounts,
  customRoles,
  users,
  members,
  fields,
  inboxQueuesOf(source, inboxes),
  connectionsOf(source, inboxes),
  instagramOfPages(source, inboxes),
  inboxMembersOf(source),
  teams,
  teamMembersOf(source),
  labels,
  contactsOf(source, inboxes),
  conversationsOf(source, inboxes),
  taggings,
  messagesOf(inboxes),
  attachments,
  otherFiles,
  contactNotes,
  roundsOf(source),
  ratings,
  cannedResponsesOf(source),
  ...leftBehind,
];
