import type { UserActor } from '../access/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { Tag } from '../tags/index.ts';
import {
  lockVisibleTicket,
  saveTicket,
  type CustomerArrival,
  type Ticket,
  type TicketFold,
  type TicketView,
} from '../tickets/index.ts';

interface Label {
  id: number;
  kanban: number;
}

export const addTicketTag = (actor: UserActor, ticketId: number, tagId: number) =>
  retag(actor, ticketId, async (current) => [...current, ...(await findTags(actor, [tagId]))]);

export const setTicketTags = (actor: UserActor, ticketId: number, tagIds: number[]) =>
  retag(actor, ticketId, () => findTags(actor, tagIds));

export const leaveLanes = (actor: UserActor, ticketId: number) =>
  retag(actor, ticketId, (current) => current.filter(({ kanban }) => !kanban));

/** A returning customer's new ticket keeps the last one's tags, and so its kanban card. */
export async function inheritTags({ ticket, previous }: CustomerArrival): Promise<void> {
  const inherited = previous ? await tagsOf(previous) : [];
  if (inherited.length > 0) await storeTags(ticket, inherited);
}

export async function foldTags({ kept, absorbed }: TicketFold): Promise<void> {
  await storeTags(kept, [...(await tagsOf(absorbed)), ...(await tagsOf(kept))]);
}

const retag = (
  actor: UserActor,
  ticketId: number,
  change: (current: Label[]) => Label[] | Promise<Label[]>,
): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, ticketId);
    await storeTags(ticket, await change(await tagsOf(ticket)));
    return saveTicket(ticket, {}, { silent: true });
  });

async function findTags({ companyId }: UserActor, ids: number[]): Promise<Label[]> {
  const found = await Tag.unscoped().findAll({ where: { companyId, id: ids } });
  return ids.map((id) => {
    const tag = found.find((candidate) => candidate.id === id);
    if (!tag) throw new AppError('ERR_NO_TAG_FOUND');
    return tag;
  });
}

const tagsOf = ({ id }: Ticket) =>
  query<Label>(
    sql`SELECT id, kanban FROM ticket_tags JOIN tags ON id = tag_id WHERE ticket_id = ${id} ORDER BY id`,
  );

/** A card is in one lane: of several lanes' tags, the last one stays. */
async function storeTags({ companyId, id }: Ticket, wanted: Label[]): Promise<void> {
  const lane = wanted.findLast(({ kanban }) => kanban);
  const tagIds = wanted.filter((tag) => !tag.kanban || tag === lane).map((tag) => tag.id);
  await query(sql`DELETE FROM ticket_tags WHERE ticket_id = ${id}`);
  await query(sql`
    INSERT INTO ticket_tags (company_id, ticket_id, tag_id) SELECT ${companyId}, ${id}, unnest(${[...new Set(tagIds)]}::bigint[])`);
}
