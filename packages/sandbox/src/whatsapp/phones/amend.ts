import { proto } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { Refusal } from '../refusal.ts';
import type { StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId } from '../wire/stanza.ts';
import { knownForm, lidJid } from './directory.ts';
import { encode, messageBetween } from './history.ts';
import { dispatch } from './write.ts';

const { MESSAGE_EDIT, REVOKE } = proto.Message.ProtocolMessage.Type;

export const react = (world: World, call: Call<'react'>) =>
  amend(world, call, (key) => ({
    reactionMessage: { key, text: call.emoji, senderTimestampMs: Date.now() },
  }));

export const edit = (world: World, call: Call<'edit'>) =>
  amend(world, call, (key) => {
    const change = {
      type: MESSAGE_EDIT,
      editedMessage: { conversation: call.text },
      timestampMs: Date.now(),
    };
    return { editedMessage: { message: { protocolMessage: { key: own(key), ...change } } } };
  });

export const revoke = (world: World, call: Call<'revoke'>) =>
  amend(world, call, (key) => ({ protocolMessage: { key: own(key), type: REVOKE } }));

function own(key: proto.IMessageKey) {
  if (!key.fromMe) throw new Refusal(403, 'Only its author can edit or delete a message');
  return key;
}

function amend(
  world: World,
  { from, to, id }: Call<'revoke'>,
  make: (key: proto.IMessageKey) => proto.IMessage,
) {
  const parties = { customer: knownForm(world, from), company: to };
  const { group, fromCustomer, addressing = 'both' } = messageBetween(world, parties, id);
  // A key is from its sender's point of view.
  const participant = group && !fromCustomer ? lidJid(world, to) : undefined;
  const content = encode(
    make({ id, remoteJid: group ?? lidJid(world, to), fromMe: fromCustomer, participant }),
  );
  const fields = { id: newId(), content, group, addressing, sentAt: Date.now() };
  const message: StoredMessage = { ...parties, ...fields, fromCustomer: true, status: 'sent' };
  return dispatch(world, message);
}
