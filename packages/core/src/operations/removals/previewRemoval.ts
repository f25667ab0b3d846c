import { removalEffects, type api, type RemovalEffects } from '@balcao/contracts';
import { removalPreviewing, type AffectedRows } from '../../accounts/crud/index.ts';
import { queueService } from '../../accounts/queues/index.ts';
import { userService } from '../../accounts/users/index.ts';
import { promptService } from '../../ai/index.ts';
import { integrationService } from '../../automation/index.ts';
import { assertReaches, connectionService } from '../../channels/connections/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import { tagService } from '../../inbox/tags/index.ts';
import { IS_TEAMS_TASK } from '../../inbox/tasks/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { identifier, queryOne, sql, type Sql } from '../../infra/database/index.ts';

const NAMES_SHOWN = 5;

const unnamed = (rows: Sql) => sql`SELECT NULL::text AS name FROM ${rows}`;
const named = (rows: Sql) => sql`SELECT name FROM ${rows}`;

const unclosedTickets = (condition: Sql) => unnamed(sql`tickets WHERE ${condition} AND status <> 'closed'`);
const pendingSchedules = (condition: Sql) =>
  unnamed(sql`schedules WHERE ${condition} AND status = 'PENDENTE'`);

const withOnlyQueue = (table: string, members: string, column: string, id: number) =>
  named(sql`${identifier(table)} WHERE id IN (
    SELECT ${identifier(column)} FROM ${identifier(members)} WHERE ${identifier(column)} IN (
      SELECT ${identifier(column)} FROM ${identifier(members)} WHERE queue_id = ${id})
    GROUP BY 1 HAVING count(*) = 1)`);

const macrosNaming = (input: object, owned: Sql) =>
  named(sql`macros WHERE ${owned} AND steps @> ${JSON.stringify([{ input }])}`);

const answeredBy = (column: string, id: number): AffectedRows => ({
  queuesWithoutBot: named(sql`queues WHERE ${identifier(column)} = ${id}`),
  connectionsWithoutBot: named(sql`connections WHERE ${identifier(column)} = ${id}`),
});

interface Kind {
  find(this: void, actor: UserActor, id: number): Promise<unknown>;
  effectsOf(id: number, owned: Sql): AffectedRows;
}

const kinds: Record<keyof typeof api.removals, Kind> = {
  contact: {
    find: findContact,
    effectsOf: (id) => ({
      ticketsDeleted: unnamed(sql`tickets WHERE contact_id = ${id}`),
      messagesDeleted: unnamed(
        sql`messages WHERE ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${id})`,
      ),
      schedulesDeleted: pendingSchedules(sql`contact_id = ${id}`),
      tasksDeleted: unnamed(sql`tasks WHERE contact_id = ${id} AND done_at IS NULL`),
    }),
  },
  whatsapp: {
    find: async (actor, id) => assertReaches(actor, await connectionService.find(actor, id)),
    effectsOf: (id, owned) => ({
      ticketsClosed: unclosedTickets(sql`${owned} AND connection_id = ${id}`),
      messagesFail: unnamed(sql`outbox WHERE connection_id = ${id}`),
      schedulesFail: pendingSchedules(sql`${owned} AND connection_id = ${id}`),
      tokenEnds: unnamed(sql`connections WHERE id = ${id} AND token_digest IS NOT NULL`),
    }),
  },
  queue: {
    find: queueService.find,
    effectsOf: (id, owned) => ({
      ticketsMoved: unclosedTickets(sql`${owned} AND queue_id = ${id}`),
      macrosBroken: macrosNaming({ queueId: id }, owned),
      optionsDeleted: unnamed(sql`queue_options WHERE queue_id = ${id}`),
      promptsWithoutQueue: named(sql`prompts WHERE queue_id = ${id}`),
      connectionsWithoutQueue: withOnlyQueue('connections', 'connection_queues', 'connection_id', id),
      usersWithoutQueue: withOnlyQueue('users', 'user_queues', 'user_id', id),
    }),
  },
  user: {
    find: userService.find,
    effectsOf: (id, owned) => ({
      ticketsReturned: unclosedTickets(sql`${owned} AND user_id = ${id}`),
      tasksHandedOver: unnamed(sql`tasks WHERE user_id = ${id} AND done_at IS NULL AND ${IS_TEAMS_TASK}`),
      tasksDeleted: unnamed(sql`tasks WHERE user_id = ${id} AND done_at IS NULL AND NOT ${IS_TEAMS_TASK}`),
      macrosBroken: macrosNaming({ userId: id }, owned),
      schedulesHeld: pendingSchedules(sql`${owned} AND user_id = ${id}`),
      quickMessagesLost: unnamed(sql`quick_messages WHERE ${owned} AND user_id = ${id} AND NOT geral`),
      queuesWithoutUsers:
        named(sql`queues WHERE id IN (SELECT queue_id FROM user_queues WHERE user_id = ${id}) AND NOT EXISTS (
        SELECT FROM user_queues JOIN users ON users.id = user_id WHERE queue_id = queues.id AND active AND user_id <> ${id})`),
    }),
  },
  prompt: { find: promptService.find, effectsOf: (id) => answeredBy('prompt_id', id) },
  queueIntegration: { find: integrationService.find, effectsOf: (id) => answeredBy('integration_id', id) },
  tag: {
    find: tagService.find,
    effectsOf: (id, owned) => ({
      ticketsUntagged: unnamed(sql`ticket_tags WHERE tag_id = ${id}`),
      macrosBroken: macrosNaming({ tagId: id }, owned),
    }),
  },
};

/** What else would change if the record were deleted. */
export async function previewRemoval(
  actor: UserActor,
  kind: keyof typeof kinds,
  id: number,
): Promise<RemovalEffects> {
  await kinds[kind].find(actor, id);
  const affected = [
    kinds[kind].effectsOf(id, sql`company_id = ${actor.companyId}`),
    ...(await removalPreviewing.run({ kind, id })),
  ];
  const found: RemovalEffects = [];
  for (const effect of removalEffects) {
    const rows = affected.find((one) => one[effect])?.[effect];
    if (!rows) continue;
    const { count, names } = await queryOne<{ count: number; names: string[] | null }>(sql`
      SELECT count(*), (array_agg(name ORDER BY name) FILTER (WHERE name IS NOT NULL))[:${NAMES_SHOWN}] AS names
      FROM (${rows}) AS touched`);
    if (count > 0) found.push({ effect, count, names: names ?? [] });
  }
  return found;
}
