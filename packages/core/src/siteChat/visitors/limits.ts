// Anybody may open the chat, as many times as they like, so each limit is for a visitor, their address and the whole chat.
import type { ErrorCode } from '@balcao/contracts';
import ipaddr from 'ipaddr.js';
import type { ResponderRef } from '../../automation/index.ts';
import { Connection } from '../../channels/connections/index.ts';
import { addressOfTicket, type Ticket } from '../../inbox/tickets/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readDisk, storageOf } from '../../infra/files/index.ts';
import { limiter, spend } from '../../infra/realtime/index.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../infra/runtime/index.ts';
import { siteChatSettingsOf } from '../channel/index.ts';
import { isAnonymous, type Visitor } from './visitor.ts';

interface Limit {
  per: number;
  code: ErrorCode;
  visitor?: number;
  address?: number;
  chat?: number;
}

const MB = 2 ** 20;

const LIMITS = {
  reads: { per: MINUTE, code: 'ERR_VISITOR_TOO_FAST', visitor: 300, address: 1200 },
  messages: { per: MINUTE, code: 'ERR_VISITOR_TOO_FAST', visitor: 30, address: 120 },
  dailyMessages: { per: DAY, code: 'ERR_VISITOR_TOO_FAST', visitor: 500, address: 2000 },
  conversations: { per: HOUR, code: 'ERR_VISITOR_TOO_FAST', address: 30, chat: 1000 },
  bytes: { per: DAY, code: 'ERR_VISITOR_FILES', visitor: 50 * MB, address: 100 * MB, chat: 1024 * MB },
} satisfies Record<string, Limit>;

const AI_ANSWERS_FOR_ONE = 30;

/** The rest of a plan's storage is kept for the company's own uploads. */
const STORAGE_SHARE = 0.8;

/** A subscriber has a whole block of IPv6 addresses. */
export function networkOf(address = ''): string {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : String(parsed);
}

/** The narrowest first, so that one who is refused uses up nothing of the others'. A signed-in user meets only their own. */
export async function spendAsVisitor(visitor: Visitor, name: keyof typeof LIMITS, points = 1): Promise<void> {
  const limit: Limit = LIMITS[name];
  const keys = { visitor: visitor.id, address: networkOf(visitor.ipAddress), chat: '' };
  for (const who of isAnonymous(visitor)
    ? (['visitor', 'address', 'chat'] as const)
    : (['visitor'] as const)) {
    const most = limit[who];
    if (most)
      await spend(
        limiter(`siteChat:${name}:${who}`, most, limit.per / SECOND),
        `${visitor.connection.id}:${keys[who]}`,
        limit.code,
        points,
      );
  }
}

export async function assertRoomForVisitors({ connection }: Visitor): Promise<void> {
  const { usedBytes, allowedBytes } = await storageOf(connection);
  if (usedBytes >= STORAGE_SHARE * allowedBytes || (await readDisk()).state !== 'ok')
    throw new AppError('ERR_VISITOR_FILES');
}

export async function limitAiAnswers({ ticket, responder }: { ticket: Ticket; responder: ResponderRef }) {
  if (responder.kind !== 'prompt' && responder.kind !== 'dialogflow') return undefined;
  const { account } = (await addressOfTicket(ticket.id)) ?? {};
  const connection =
    account?.channel === 'siteChat' &&
    isAnonymous(account) &&
    (await Connection.findByPk(Number(account.scope)));
  if (!account || !connection) return undefined;
  const spendOne = (key: string, most: number) =>
    spend(limiter('siteChat:ai', most, DAY / SECOND), key, 'ERR_VISITOR_AI_LIMIT');
  try {
    await spendOne(account.id, AI_ANSWERS_FOR_ONE);
    await spendOne(account.scope, siteChatSettingsOf(connection).dailyAiAnswers);
    return undefined;
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}
