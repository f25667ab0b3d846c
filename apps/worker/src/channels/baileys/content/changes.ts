import type { IncomingChange } from '@balcao/core';
import { proto } from '@whiskeysockets/baileys';
import { contentOf } from './contentOf.ts';
import { unwrap, type Wrapped } from './fields.ts';

const { REVOKE, MESSAGE_EDIT, EPHEMERAL_SETTING } = proto.Message.ProtocolMessage.Type;

/** The edit, deletion or reaction that a message is, if it is one. */
export function changeIn(wrapped: Wrapped): { targetId: string; change: IncomingChange } | undefined {
  const { protocolMessage, reactionMessage } = unwrap(wrapped).message;
  const targetId = (protocolMessage ?? reactionMessage)?.key?.id;
  if (!targetId) return undefined;
  if (reactionMessage) return { targetId, change: reactionOf(reactionMessage) };
  if (protocolMessage?.type === MESSAGE_EDIT)
    return { targetId, change: editTo(protocolMessage.editedMessage) };
  return protocolMessage?.type === REVOKE ? { targetId, change: { kind: 'revoke' } } : undefined;
}

export const reactionOf = ({ text }: proto.Message.IReactionMessage): IncomingChange => ({
  kind: 'react',
  emoji: (text ?? '').slice(0, 32),
});

export function editTo(edited: Wrapped): IncomingChange {
  const content = contentOf(edited);
  if (!content || content.mediaType === 'unsupported') return { kind: 'outdate' };
  const { body, details: { event } = {} } = content;
  return event ? { kind: 'rewrite', body, details: { event } } : { kind: 'edit', body };
}

/** The seconds to which a message sets its chat's timer, if it is such a notice. */
export function timerSetBy(wrapped: Wrapped): number | undefined {
  const { type, ephemeralExpiration } = unwrap(wrapped).message.protocolMessage ?? {};
  return type === EPHEMERAL_SETTING ? (ephemeralExpiration ?? 0) : undefined;
}
