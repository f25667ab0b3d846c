import { RESOURCE_PAGE_SIZE, type chat, type ListQuery } from '@balcao/contracts';
import type { z } from 'zod';
import type { UserActor } from '../../infra/access/index.ts';
import {
  allOf,
  contains,
  findOwned,
  forChange,
  query,
  queryOne,
  sql,
  type Sql,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Chat } from './Chat.ts';

export type ChatView = z.input<typeof chat> & { companyId: number };

const viewsOf = (source: Sql): Sql => sql`
  SELECT chats.*, to_json(ARRAY(
    SELECT json_build_object('userId', id, 'unreads', unreads, 'user', json_build_object('id', id, 'name', name))
    FROM chat_members JOIN users ON id = user_id WHERE chat_id = chats.id ORDER BY fold(name), id)) AS users
  FROM (${source}) AS chats`;

/** The one rule of who reads a chat. An admin is no exception. */
const hasMember = ({ userId }: UserActor): Sql =>
  sql`id IN (SELECT chat_id FROM chat_members WHERE user_id = ${userId})`;

export const viewChat = (id: number): Promise<ChatView> =>
  queryOne(viewsOf(sql`SELECT * FROM chats WHERE id = ${id}`));

export async function showChat(actor: UserActor, key: number | string): Promise<ChatView> {
  const match = typeof key === 'number' ? sql`id = ${key}` : sql`uuid = ${key}`;
  const [view] = await query<ChatView>(
    viewsOf(sql`SELECT * FROM chats WHERE ${match} AND ${hasMember(actor)}`),
  );
  if (!view) throw new AppError('ERR_NO_CHAT_FOUND');
  return view;
}

export async function lockChat(actor: UserActor, id: number): Promise<Chat> {
  const row = await findOwned(Chat, { companyId: actor.companyId, id }, 'ERR_NO_CHAT_FOUND', forChange);
  await showChat(actor, id);
  return row;
}

export async function listChats(actor: UserActor, { searchParam, pageNumber }: ListQuery) {
  const matching = sql`FROM chats WHERE ${allOf(hasMember(actor), !!searchParam && contains(sql`title`, searchParam))}`;
  const order = sql`ORDER BY updated_at DESC, id DESC`;
  const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
  const page = sql`SELECT * ${matching} ${order} LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}`;
  const [records, { count }] = await Promise.all([
    query<ChatView>(sql`${viewsOf(page)} ${order}`),
    queryOne<{ count: number }>(sql`SELECT count(*) ${matching}`),
  ]);
  return { records, count, hasMore: skipped + RESOURCE_PAGE_SIZE < count };
}

export const countUnreadChatMessages = ({ userId }: UserActor): Promise<{ count: number }> =>
  queryOne(sql`SELECT coalesce(sum(unreads), 0) AS count FROM chat_members WHERE user_id = ${userId}`);
