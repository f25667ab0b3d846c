import { Ack } from '@balcao/contracts';
import { Message, saveMessage, selectMessageViews, type MessageView } from '../../inbox/messages/index.ts';
import { lockRecords, prepared, query, sql, transaction } from '../../infra/database/index.ts';
import { accountOfVisitor, spendAsVisitor, visitorKeyOf, type Visitor } from '../visitors/index.ts';
import { presentToVisitor } from './presentMessage.ts';

const PAGE = 50;

/** A condition on `messages`, as the index `visitors_messages` has it. */
const isVisitors = (visitor: Visitor) => sql`
  channel_id LIKE 'site:%' AND split_part(channel_id, ':', 2) = ${visitorKeyOf(accountOfVisitor(visitor))}
  AND connection_id = ${visitor.connection.id}`;

export async function listVisitorMessages(visitor: Visitor, before = Number.MAX_SAFE_INTEGER) {
  await spendAsVisitor(visitor, 'reads');
  const latest = await query<MessageView>(
    prepared(
      sql`${selectMessageViews} WHERE ${isVisitors(visitor)} AND id < ${before} ORDER BY id DESC LIMIT ${PAGE + 1}`,
    ),
  );
  return { messages: latest.slice(0, PAGE).map(presentToVisitor).reverse(), hasMore: latest.length > PAGE };
}

export const hasVisitorWritten = async (visitor: Visitor): Promise<boolean> =>
  (await query(prepared(sql`SELECT FROM messages WHERE ${isVisitors(visitor)} LIMIT 1`))).length > 0;

/** So that an agent can tell a visitor who is there from one who has left. */
export const markReadByVisitor = (visitor: Visitor, messageId: number): Promise<void> =>
  transaction(async () => {
    await spendAsVisitor(visitor, 'reads');
    const unread = await lockRecords(
      Message,
      sql`${isVisitors(visitor)} AND id <= ${messageId} AND from_me AND ack < ${Ack.read} ORDER BY id DESC LIMIT ${PAGE}`,
    );
    for (const message of unread) await saveMessage(message, { ack: Ack.read });
  });
