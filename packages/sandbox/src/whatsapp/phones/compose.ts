import { proto } from '@whiskeysockets/baileys';
import type { Content } from '../calls.ts';
import { Refusal } from '../refusal.ts';

const WEEK_IN_SECONDS = 604_800;

/** The message that a phone would make of a call's fields. */
export function compose({ text, message, wrapper }: Content): proto.IMessage {
  if (message) return wrap(fromJson(message), wrapper);
  if (text === undefined) throw new Refusal(400, 'text: Required, unless the call has other content');
  if (wrapper !== 'ephemeral') return wrap({ conversation: text }, wrapper);
  return wrap({ extendedTextMessage: { text, contextInfo: { expiration: WEEK_IN_SECONDS } } }, wrapper);
}

function wrap(message: proto.IMessage, wrapper: Content['wrapper']): proto.IMessage {
  if (wrapper === 'ephemeral') return { ephemeralMessage: { message } };
  return wrapper === 'viewOnce' ? { viewOnceMessageV2: { message } } : message;
}

function fromJson(message: Record<string, unknown>) {
  const unknown = Object.keys(message).find((name) => !(name in proto.Message.prototype));
  if (unknown) throw new Refusal(400, `message: WhatsApp has no field ${unknown}`);
  try {
    return proto.Message.fromObject(message);
  } catch (error) {
    throw new Refusal(400, `message: ${(error as Error).message}`);
  }
}
