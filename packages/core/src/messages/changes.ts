import type { Change } from '../channels/index.ts';
import type { FieldsOf } from '../database/index.ts';
import type { Message, Reaction } from './Message.ts';

export type Reactor = Pick<Reaction, 'contactId' | 'fromMe' | 'name'>;

/** WhatsApp gives each side one reaction, so all agents share the company's. */
export const COMPANY: Reactor = { contactId: null, fromMe: true, name: '' };

export const reactionOf = (message: Message, { contactId }: Reactor): Reaction | undefined =>
  message.reactions.find((reaction) => reaction.contactId === contactId);

/** What a change made at that time does to a message. One that a later change has overtaken does nothing. */
export function fieldsAfter(
  message: Message,
  change: Change,
  by: Reactor,
  at: Date,
): FieldsOf<Message> | undefined {
  if (change.kind === 'revoke') return message.isDeleted ? undefined : { isDeleted: true };
  if (change.kind === 'edit')
    return at < (message.editedAt ?? at) ? undefined : { body: change.body, editedAt: at };
  const earlier = reactionOf(message, by);
  if (earlier && earlier.at > at.getTime()) return undefined;
  // One that was taken back stays, empty, so that a late copy of it is recognised as old.
  const others = message.reactions.filter((reaction) => reaction !== earlier);
  return { reactions: [...others, { ...by, emoji: change.emoji, at: at.getTime() }] };
}
