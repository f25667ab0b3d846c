import type { Queue } from '../../accounts/queues/index.ts';
import type { User } from '../../accounts/users/index.ts';
import type { Connection } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, sql, type Sql } from '../../infra/database/index.ts';
import { namedJson } from './ticketView.ts';

// A conversation goes on saying who wrote and where it went, after they have been deleted.

type History = 'messages' | 'ticket_events';
type Reference = 'actor_id' | 'user_id' | 'queue_id' | 'connection_id';

/** `{id, name}` of what a row refers to, with a null id once that is deleted. */
export const namedOrFormer = (
  table: Parameters<typeof namedJson>[0],
  history: History,
  column: Reference,
): Sql =>
  sql`coalesce(
    ${namedJson(table, sql`${identifier(history)}.${identifier(column)}`)},
    (${identifier(history)}.former_names -> ${column}::text)::json)`;

/** The `former_names` of a row that an API key writes. A key's name is kept from the start, as it was then. */
export const namingKey = ({ key }: Actor, column: Reference) =>
  key && { [column]: { id: null, name: key.name, apiKeyId: key.id } };

async function keepName(
  history: History,
  column: Reference,
  { companyId, id, name }: User | Queue | Connection,
) {
  await query(sql`
    UPDATE ${identifier(history)} SET ${identifier(column)} = NULL,
      former_names = coalesce(former_names, '{}') || ${JSON.stringify({ [column]: { id: null, name } })}::jsonb
    WHERE company_id = ${companyId} AND ${identifier(column)} = ${id}`);
}

export async function keepNameOfUser(user: User): Promise<void> {
  await keepName('messages', 'user_id', user);
  await keepName('ticket_events', 'actor_id', user);
  await keepName('ticket_events', 'user_id', user);
}

export const keepNameOfQueue = (queue: Queue): Promise<void> => keepName('ticket_events', 'queue_id', queue);

export const keepNameOfConnection = (connection: Connection): Promise<void> =>
  keepName('ticket_events', 'connection_id', connection);
