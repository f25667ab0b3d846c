import { proto, sha256 } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import { isOfficial } from '../meta/accounts.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId } from '../wire/stanza.ts';
import { jidAs, knownForm } from './directory.ts';
import { authorOf, encode, findMessage, messageBetween } from './history.ts';
import { seal } from './seal.ts';
import { dispatch } from './write.ts';

const { EventResponseMessage, ProtocolMessage, ReactionMessage, PollVoteMessage, SecretEncryptedMessage } =
  proto.Message;
const { MESSAGE_EDIT, REVOKE } = ProtocolMessage.Type;

type Sealer = (purpose: Parameters<typeof seal>[3], plaintext: Uint8Array) => ReturnType<typeof seal>;

/** A change as it reads, and as it travels when it is sealed. */
type Forms = { plain: proto.IMessage; sealed?: proto.IMessage | false };

export const react = (world: World, call: Call<'react'>) =>
  amend(world, call, (key, sealer) => {
    const reaction = { text: call.emoji, senderTimestampMs: Date.now() };
    const bytes = ReactionMessage.encode(reaction).finish();
    return {
      plain: { reactionMessage: { key, ...reaction } },
      sealed: call.sealed && {
        encReactionMessage: { targetMessageKey: key, ...sealer('Enc Reaction', bytes) },
      },
    };
  });

export const edit = (world: World, call: Call<'edit'>) =>
  amend(world, call, (key, sealer) => {
    const editedMessage = call.event
      ? proto.Message.fromObject({ eventMessage: call.event })
      : { conversation: call.text };
    const protocolMessage = { key: own(key), type: MESSAGE_EDIT, editedMessage, timestampMs: Date.now() };
    return {
      plain: { editedMessage: { message: { protocolMessage } } },
      sealed: call.sealed && {
        secretEncryptedMessage: {
          targetMessageKey: key,
          secretEncType: SecretEncryptedMessage.SecretEncType[call.event ? 'EVENT_EDIT' : 'MESSAGE_EDIT'],
          ...sealer(call.event ? 'Event Edit' : 'Message Edit', encode({ protocolMessage })),
        },
      },
    };
  });

export const vote = (world: World, call: Call<'vote'>) =>
  amend(world, call, (key, sealer) => {
    const selectedOptions = call.options.map((option) => sha256(Buffer.from(option)));
    const sealed = sealer('Poll Vote', PollVoteMessage.encode({ selectedOptions }).finish());
    return {
      plain: {
        pollUpdateMessage: { pollCreationMessageKey: key, vote: sealed, senderTimestampMs: Date.now() },
      },
    };
  });

export const answerEvent = (world: World, call: Call<'eventAnswer'>) =>
  amend(world, call, (key, sealer) => {
    const response = EventResponseMessage.EventResponseType[call.answer];
    const sealed = sealer('Event Response', EventResponseMessage.encode({ response }).finish());
    return { plain: { encEventResponseMessage: { eventCreationMessageKey: key, ...sealed } } };
  });

export const revoke = (world: World, call: Call<'revoke'>) =>
  amend(world, call, (key) => ({ plain: { protocolMessage: { key: own(key), type: REVOKE } } }));

function own(key: proto.IMessageKey) {
  if (!key.fromMe) throw new CallError(403, 'Only its author can edit or delete a message');
  return key;
}

function amend(world: World, call: Call<'revoke'>, make: (key: proto.IMessageKey, sealer: Sealer) => Forms) {
  const { original, ...parties } = locate(world, call);
  const { id, group } = original;
  const addressing = call.addressing ?? original.addressing ?? 'both';
  const change = { ...parties, id: newId(), group, addressing, sentAt: Date.now() };
  // A key is from its sender's point of view.
  const fromMe = authorOf(original) === authorOf(change);
  const participant = group && !fromMe ? jidAs(world, authorOf(original), addressing) : undefined;
  const key = { id, remoteJid: group ?? jidAs(world, call.to, addressing), fromMe, participant };
  const { plain, sealed } = make(key, (...what) => seal(world, original, change, ...what));
  // Meta opens what is sealed before it calls a webhook.
  const isSealed = sealed && !isOfficial(world, change.company);
  const forms = isSealed ? { content: encode(sealed), opened: encode(plain) } : { content: encode(plain) };
  return dispatch(world, { ...change, ...forms, status: 'sent' });
}

/** The message, and whether `from` is the customer or the company's own phone. */
function locate(world: World, { from, to, id, author }: Call<'revoke'>) {
  const asOwner = { customer: knownForm(world, to), company: from, fromCustomer: false };
  const asCustomer = { customer: knownForm(world, from), company: to, fromCustomer: true };
  const isOwner = [true, false].some((fromCustomer) => findMessage(world, { ...asOwner, id, fromCustomer }));
  const parties = isOwner ? asOwner : asCustomer;
  const original: StoredMessage = messageBetween(
    world,
    { ...parties, customer: author ?? parties.customer },
    id,
  );
  return { ...parties, original };
}
