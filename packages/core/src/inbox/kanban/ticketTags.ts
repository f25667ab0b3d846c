import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Tag } from '../tags/index.ts';
import {
  lockVisibleTicket,
  saveTicket,
  type Action,
  type Ticket,
  type TicketMerge,
  type TicketOpening,
  type TicketView,
} from '../tickets/index.ts';

interface Label {
  id: number;
  kanban: number;
}

export const tagAction: Action<'ticket.tag'> = async (actor, ticket, { tagId }) =>
  saveTags(ticket, [...(await tagsOf(ticket)), ...(await findTags(actor, [tagId]))]);

export const untagAction: Action<'ticket.untag'> = async (_actor, ticket, { tagId }) =>
  saveTags(
    ticket,
    (await tagsOf(ticket)).filter(({ id }) => id !== tagId),
  );

export const setTicketTags = (actor: UserActor, ticketId: number, tagIds: number[]) =>
  retag(actor, ticketId, () => findTags(actor, tagIds));

export const leaveLanes = (actor: UserActor, ticketId: number) =>
  retag(actor, ticketId, (current) => current.filter(({ kanban }) => !kanban));

/** A returning customer's new ticket keeps the last one's tags, and so its kanban card. */
export async function inheritTags({ ticket, previous }: TicketOpening): Promise<void> {
  const inherited = previous ? await tagsOf(previous) : [];
  if (inherited.length > 0) await storeTags(ticket, inherited);
}

export async function mergeTicketTags({ kept, absorbed }: TicketMerge): Promise<void> {
  await storeTags(kept, [...(await tagsOf(absorbed)), ...(await tagsOf(kept))]);
}

const retag = (
  actor: UserActor,
  ticketId: number,
  change: (current: Label[]) => Label[] | Promise<Label[]>,
): Promise<TicketView> =>
  transaction(async () => {
    const ticket = await lockVisibleTicket(actor, ticketId);
    return saveTags(ticket, await change(await tagsOf(ticket)));
  });

async function saveTags(ticket: Ticket, tags: Label[]): Promise<TicketView> {
  await storeTags(ticket, tags);
  return saveTicket(ticket, {}, { silent: true });
}

async function findTags({ companyId }: Actor, ids: number[]): Promise<Label[]> {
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
async function storeTags({ companyId, id }: Ticket, tags: Label[]): Promise<void> {
  const lane = tags.findLast(({ kanban }) => kanban);
  const tagIds = tags.filter((tag) => !tag.kanban || tag === lane).map((tag) => tag.id);
  await query(sql`DELETE FROM ticket_tags WHERE ticket_id = ${id}`);
  await query(sql`
    INSERT INTO ticket_tags (company_id, ticket_id, tag_id) SELECT ${companyId}, ${id}, unnest(${[...new Set(tagIds)]}::bigint[])`);
}
