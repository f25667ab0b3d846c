import type { chatEvent } from '@balcao/contracts';
import type { z } from 'zod';
import type { FieldsOf } from '../../infra/database/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import type { Chat } from './Chat.ts';
import { viewChat, type ChatView } from './findChats.ts';

/** A `silent` change does not move the locked chat up the list. */
export async function saveChat(
  chat: Chat,
  changes: FieldsOf<Chat>,
  { silent = false } = {},
): Promise<ChatView> {
  await chat.update({ ...changes, revision: chat.revision + 1 }, { silent });
  return viewChat(chat.id);
}

const membersOf = ({ users }: ChatView): number[] => users.map(({ userId }) => userId);

/** Also under the chat's own name and, when it comes or goes, under each user's: clients may listen to any. */
export function publishChat(
  view: ChatView,
  event: z.input<typeof chatEvent>,
  userIds = membersOf(view),
): void {
  const { companyId } = view;
  const audience = { companyId, rooms: userIds.map(room.user) };
  publish('chat', audience, event);
  publish('chat', audience, event, `-${view.id}`);
  if (event.action === 'new-message') return;
  for (const id of userIds) publish('chat', { companyId, rooms: [room.user(id)] }, event, `-user-${id}`);
}
