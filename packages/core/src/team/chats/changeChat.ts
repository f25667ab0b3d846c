import type { ChatDraft } from '@balcao/contracts';
import { User } from '../../accounts/users/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { forChange, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Chat } from './Chat.ts';
import { lockChat, viewChat, type ChatView } from './findChats.ts';
import { publishChat, saveChat } from './saveChat.ts';

export const createChat = (actor: UserActor, { title, users }: ChatDraft): Promise<ChatView> =>
  transaction(async () => {
    const chat = await Chat.create({ companyId: actor.companyId, ownerId: actor.userId, title });
    await setMembers(chat, [actor.userId, ...users]);
    const view = await viewChat(chat.id);
    publishChat(view, { action: 'create', chat: view, record: view });
    return view;
  });

export const updateChat = (actor: UserActor, id: number, { users, ...fields }: Partial<ChatDraft>) =>
  transaction(async () => {
    const chat = await lockOwnChat(actor, id);
    const leavers = users ? await setMembers(chat, [actor.userId, ...users]) : [];
    const view = announceUpdate(await saveChat(chat, fields, { silent: true }));
    publishChat(view, { action: 'delete', id }, leavers);
    return view;
  });

export const removeChat = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => deleteChat(await lockOwnChat(actor, id)));

async function deleteChat(chat: Chat): Promise<void> {
  publishChat(await viewChat(chat.id), { action: 'delete', id: chat.id });
  await chat.destroy();
}

export const leaveChat = (actor: UserActor, id: number): Promise<void> =>
  transaction(async () => {
    const chat = await lockChat(actor, id);
    const heirId = await heirOf(chat, actor.userId);
    if (!heirId) return deleteChat(chat);
    await query(sql`DELETE FROM chat_members WHERE chat_id = ${id} AND user_id = ${actor.userId}`);
    const ownerId = chat.ownerId === actor.userId ? heirId : chat.ownerId;
    const view = announceUpdate(await saveChat(chat, { ownerId }, { silent: true }));
    publishChat(view, { action: 'delete', id }, [actor.userId]);
  });

export const markChatRead = (actor: UserActor, id: number): Promise<ChatView> =>
  transaction(async () => {
    const chat = await lockChat(actor, id);
    await query(sql`UPDATE chat_members SET unreads = 0 WHERE chat_id = ${id} AND user_id = ${actor.userId}`);
    return announceUpdate(await saveChat(chat, {}, { silent: true }), [actor.userId]);
  });

export async function handOverChats({ user }: { user: User }): Promise<void> {
  for (const chat of await Chat.findAll({ where: { ownerId: user.id }, order: ['id'], ...forChange })) {
    const ownerId = await heirOf(chat, user.id);
    if (ownerId) announceUpdate(await saveChat(chat, { ownerId }, { silent: true }));
  }
}

/** A chat must keep someone who can change it: the active member whose account is the oldest. */
async function heirOf(chat: Chat, leavingId: number): Promise<number | undefined> {
  const [heir] = await query<{ id: number }>(sql`
    SELECT id FROM chat_members JOIN users ON id = user_id
    WHERE chat_id = ${chat.id} AND id <> ${leavingId} ORDER BY active DESC, id LIMIT 1`);
  return heir?.id;
}

function announceUpdate(view: ChatView, userIds?: number[]): ChatView {
  publishChat(view, { action: 'update', chat: view, record: view }, userIds);
  return view;
}

async function lockOwnChat(actor: UserActor, id: number): Promise<Chat> {
  const chat = await lockChat(actor, id);
  if (chat.ownerId !== actor.userId) throw new AppError('ERR_NO_PERMISSION');
  return chat;
}

/** Gives those who are no longer members. */
async function setMembers({ companyId, id }: Chat, given: number[]): Promise<number[]> {
  const userIds = [...new Set(given)];
  if ((await User.count({ where: { companyId, id: userIds } })) < userIds.length)
    throw new AppError('ERR_NO_USER_FOUND', { field: 'users' });
  await query(sql`
    INSERT INTO chat_members (company_id, chat_id, user_id) SELECT ${companyId}, ${id}, unnest(${userIds}::bigint[])
    ON CONFLICT DO NOTHING`);
  const leavers = await query<{ userId: number }>(
    sql`DELETE FROM chat_members WHERE chat_id = ${id} AND user_id <> ALL(${userIds}) RETURNING user_id`,
  );
  return leavers.map(({ userId }) => userId);
}
