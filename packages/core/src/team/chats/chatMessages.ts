import { RESOURCE_PAGE_SIZE, type chatMessage } from '@balcao/contracts';
import type { z } from 'zod';
import type { UserActor } from '../../infra/access/index.ts';
import {
  allOf,
  byInstant,
  query,
  queryOne,
  sql,
  transaction,
  type Paging,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { lockChat, showChat } from './findChats.ts';
import { publishChat, saveChat } from './saveChat.ts';

type ChatMessageView = z.input<typeof chatMessage>;

const PREVIEW_LENGTH = 200;

const columns = sql`id, chat_id, client_id, sender_id, message, created_at, json_build_object(
  'id', sender_id, 'name', coalesce((SELECT name FROM users WHERE users.id = sender_id), sender_name)) AS sender`;

export async function listChatMessages(actor: UserActor, chatId: number, page: Omit<Paging, 'pageSize'>) {
  await showChat(actor, chatId);
  const inChat = sql`chat_id = ${chatId}`;
  const paging = byInstant({ ...page, pageSize: RESOURCE_PAGE_SIZE }, sql`created_at`, sql`id`, 'DESC');
  const [found, { count }] = await Promise.all([
    query<ChatMessageView>(sql`
      SELECT ${columns} FROM chat_messages WHERE ${allOf(inChat, paging.condition)} ${paging.order} ${paging.limit}`),
    queryOne<{ count: number }>(sql`SELECT count(*) FROM chat_messages WHERE ${inChat}`),
  ]);
  const { rows, ...more } = paging.pageOf(found, ({ createdAt }) => createdAt);
  return { records: rows.toReversed(), count, ...more };
}

export const sendChatMessage = (
  actor: UserActor,
  chatId: number,
  { message, clientId }: { message: string; clientId?: string },
): Promise<ChatMessageView> =>
  transaction(async () => {
    const { userId } = actor;
    const chat = await lockChat(actor, chatId);
    const [earlier] = await query<ChatMessageView>(sql`
      SELECT ${columns} FROM chat_messages WHERE chat_id = ${chatId} AND sender_id = ${userId} AND client_id = ${clientId}`);
    if (earlier && earlier.message !== message) throw new AppError('ERR_CLIENT_ID_REUSED');
    if (earlier) return earlier;

    const newMessage = await queryOne<ChatMessageView>(sql`
      INSERT INTO chat_messages (company_id, chat_id, sender_id, sender_name, client_id, message, created_at)
      SELECT company_id, ${chatId}, id, name, ${clientId}, ${message}, ${now()} FROM users WHERE id = ${userId}
      RETURNING ${columns}`);
    await query(sql`
      UPDATE chat_members SET unreads = CASE WHEN user_id = ${userId} THEN 0 ELSE unreads + 1 END WHERE chat_id = ${chatId}`);
    const preview = message.slice(0, PREVIEW_LENGTH).toWellFormed();
    const view = await saveChat(chat, { lastMessage: `${newMessage.sender.name}: ${preview}` });
    publishChat(view, { action: 'new-message', chat: view, newMessage });
    return newMessage;
  });
