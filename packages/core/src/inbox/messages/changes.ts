import type { IncomingChange } from '../../channels/transport/index.ts';
import type { FieldsOf } from '../../infra/database/index.ts';
import type { Message, Reaction, Reactor, Vote } from './Message.ts';

/** WhatsApp gives each side one reaction, so all agents share the company's. */
export const COMPANY: Reactor = { contactId: null, fromMe: true, name: '' };

export const reactionOf = (message: Message, { contactId }: Reactor): Reaction | undefined =>
  message.reactions.find((reaction) => reaction.contactId === contactId);

/** What a change made at that time does to a message. One that a later change has overtaken does nothing. */
export function fieldsAfter(
  message: Message,
  change: Exclude<IncomingChange, { kind: 'erase' }>,
  by: Reactor,
  at: Date,
): FieldsOf<Message> | undefined {
  if (message.details.isErased) return undefined;
  if (change.kind === 'revoke') return message.isDeleted ? undefined : { isDeleted: true };
  if (change.kind === 'react') {
    const reactions = withLatest(message.reactions, { ...by, emoji: change.emoji, at: at.getTime() });
    return reactions && { reactions };
  }
  if (change.kind === 'vote') {
    const votes = withLatest(message.votes, { ...by, options: change.options, at: at.getTime() });
    return votes && { votes };
  }

  if (at < (message.editedAt ?? at)) return undefined;
  const { isOutdated: _, ...details } = message.details;
  if (change.kind === 'outdate') return { details: { ...details, isOutdated: true }, editedAt: at };
  return {
    body: change.body,
    details: { ...details, ...(change.kind === 'rewrite' && change.details) },
    editedAt: at,
  };
}

/** One for each person. One that was taken back stays, empty, so that a late copy of it is recognised as old. */
function withLatest<Given extends Reaction | Vote>(all: Given[], given: Given): Given[] | undefined {
  const isSamePerson = ({ contactId }: Given) => contactId === given.contactId;
  if (all.some((earlier) => isSamePerson(earlier) && earlier.at > given.at)) return undefined;
  return [...all.filter((other) => !isSamePerson(other)), given];
}
