import { query, sql } from '../../../infra/database/index.ts';
import type { Mapping } from '../../moveIn/index.ts';

export const chats: Mapping = {
  table: 'Chats',
  into: 'chats',
  needs: ['id', 'title'],
  refers: { ownerId: 'Users' },
  convert: (row) => ({ uuid: row.uuid(), title: row.text('title'), owner_id: row.idOf('ownerId') }),
  async settle(ours) {
    await query(sql`
      INSERT INTO chat_members (company_id, chat_id, user_id)
      SELECT company_id, id, owner_id FROM chats WHERE ${ours} AND owner_id IS NOT NULL ON CONFLICT DO NOTHING`);
    await query(sql`
      UPDATE chats SET last_message = coalesce((
        SELECT sender_name || ': ' || left(message, 200) FROM chat_messages WHERE chat_id = chats.id
        ORDER BY created_at DESC, id DESC LIMIT 1), '')
      WHERE ${ours}`);
  },
};

export const chatMembers: Mapping = {
  table: 'ChatUsers',
  into: 'chat_members',
  needs: ['chatId', 'userId'],
  key: ['chat_id', 'user_id'],
  refers: { chatId: 'Chats', userId: 'Users' },
  owner: ['chatId'],
  convert: (row) => ({
    chat_id: row.parent('chatId').id,
    user_id: row.parent('userId').id,
    unreads: row.count('unreads'),
  }),
};

export const chatMessages: Mapping = {
  table: 'ChatMessages',
  into: 'chat_messages',
  needs: ['chatId', 'message'],
  refers: { chatId: 'Chats', senderId: 'Users' },
  owner: ['chatId'],
  convert(row) {
    const sender = row.find('senderId');
    return {
      chat_id: row.parent('chatId').id,
      sender_id: sender?.id ?? null,
      sender_name: sender?.name ?? '?',
      message: row.text('message'),
    };
  },
};
