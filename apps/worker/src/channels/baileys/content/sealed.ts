import { hkdfSync } from 'node:crypto';
import type { MessageDetails } from '@balcao/contracts';
import type { Address, IncomingChange, SealedChange } from '@balcao/core';
import { aesDecryptGCM, proto, sha256 } from '@whiskeysockets/baileys';
import { addressOf, jidOf } from '../addresses.ts';
import { decodeRaw } from '../raw.ts';
import { editTo, reactionOf } from './changes.ts';
import { unwrap, type Wrapped } from './fields.ts';

const { EventResponseMessage, PollVoteMessage, ReactionMessage, SecretEncryptedMessage } = proto.Message;
const { MESSAGE_EDIT, EVENT_EDIT } = SecretEncryptedMessage.SecretEncType;
const { GOING, MAYBE, NOT_GOING } = EventResponseMessage.EventResponseType;

const ANSWERS: Record<number, string[]> = {
  [GOING]: ['going'],
  [MAYBE]: ['maybe'],
  [NOT_GOING]: ['notGoing'],
};

/** By the name that goes into its key: how each kind reads once it is open. */
const PURPOSES = {
  'Message Edit': readEdit,
  'Event Edit': readEdit,
  'Enc Reaction': (bytes) => reactionOf(ReactionMessage.decode(bytes)),
  'Poll Vote': (bytes, { poll }) => {
    const { selectedOptions: hashes } = PollVoteMessage.decode(bytes);
    const isChosen = (option: string) => hashes.some((hash) => sha256(Buffer.from(option)).equals(hash));
    return { kind: 'vote', options: poll?.options.filter(isChosen) ?? [] };
  },
  'Event Response': (bytes, { event }) => ({
    kind: 'vote',
    options: (event && ANSWERS[EventResponseMessage.decode(bytes).response ?? 0]) ?? [],
  }),
} satisfies Record<string, (bytes: Uint8Array, original: MessageDetails) => IncomingChange>;

function readEdit(bytes: Uint8Array): IncomingChange {
  const { message } = unwrap(proto.Message.decode(bytes));
  return editTo(message.protocolMessage?.editedMessage ?? message);
}

interface Seal {
  purpose: keyof typeof PURPOSES;
  target?: proto.IMessageKey | null;
  box?: proto.Message.IPollEncValue | null;
}

function sealIn(message: proto.IMessage): Seal | undefined {
  const { secretEncryptedMessage: edit, encReactionMessage: reaction } = message;
  const { pollUpdateMessage: vote, encEventResponseMessage: answer } = message;
  if (vote) return { purpose: 'Poll Vote', target: vote.pollCreationMessageKey, box: vote.vote };
  if (answer) return { purpose: 'Event Response', target: answer.eventCreationMessageKey, box: answer };
  if (reaction) return { purpose: 'Enc Reaction', target: reaction.targetMessageKey, box: reaction };
  if (edit?.secretEncType !== MESSAGE_EDIT && edit?.secretEncType !== EVENT_EDIT) return undefined;
  const purpose = edit.secretEncType === MESSAGE_EDIT ? 'Message Edit' : 'Event Edit';
  return { purpose, target: edit.targetMessageKey, box: edit };
}

/** A change that only the original's secret opens. `parties` are the company and whoever the stanza names. */
export function sealedChangeIn(
  wrapped: Wrapped,
  parties: Address[],
): { targetId: string; change: SealedChange } | undefined {
  const seal = sealIn(unwrap(wrapped).message);
  const targetId = seal?.target?.id;
  if (!seal || !targetId) return undefined;

  const open: SealedChange['open'] = ({ raw, details }, sender) => {
    const original = decodeRaw(raw);
    const secret = original && secretOf(original);
    const named = [original?.key, seal.target].flatMap((key) => [key?.remoteJid, key?.participant]);
    const jids = formsOf([
      sender,
      ...parties,
      ...[...named, original?.participant].map((jid) => addressOf([jid])),
    ]);
    // The key is made of the author's address and the sender's, and nothing says whether as LID or as number.
    for (const author of jids)
      for (const changer of jids) {
        try {
          if (secret) return PURPOSES[seal.purpose](decrypt(seal, secret, author, changer), details);
        } catch {
          // Not these two.
        }
      }
    return seal.purpose.endsWith('Edit') ? { kind: 'outdate' } : undefined;
  };
  return { targetId, change: { kind: 'sealed', open } };
}

/** The phone's history has it beside the message, and a live message inside. */
const secretOf = ({ message, messageSecret }: proto.IWebMessageInfo) =>
  [...unwrap(message).layers.map((layer) => layer.messageContextInfo?.messageSecret), messageSecret].find(
    (secret) => secret?.length,
  );

const formsOf = (people: Address[]) =>
  new Set(
    people.flatMap(({ lid, number }) =>
      [lid ? [jidOf({ lid })] : [], number ? [jidOf({ number })] : []].flat(),
    ),
  );

function decrypt({ purpose, target, box }: Seal, secret: Uint8Array, author: string, sender: string): Buffer {
  const key = hkdfSync('sha256', secret, '', `${target?.id}${author}${sender}${purpose}`, 32);
  const isBound = purpose === 'Poll Vote' || purpose === 'Event Response';
  const [payload, iv] = [Buffer.from(box?.encPayload ?? []), Buffer.from(box?.encIv ?? [])];
  return aesDecryptGCM(payload, Buffer.from(key), iv, Buffer.from(isBound ? `${target?.id}\0${sender}` : ''));
}
