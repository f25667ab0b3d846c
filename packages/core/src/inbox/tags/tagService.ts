import { tags, type TagLabel } from '@balcao/contracts';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { authorize, type Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { askToRefetch, room } from '../../infra/realtime/index.ts';
import { extensionPoint, now } from '../../infra/runtime/index.ts';
import { Tag } from './Tag.ts';

const MOST_TAGS = 10_000;
const MOST_LANES = 50;
const COLORS = ['#5ea0ee', '#4fbd7f', '#f0954a', '#cb79dc', '#8a88f0', '#3db9bd', '#ea7373', '#8bbd45'];

export const beforeTagRemoved = extensionPoint<Tag>();

export const tagService = defineResource({
  contract: tags,
  model: Tag,
  notFound: 'ERR_NO_TAG_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (tag) => [{ rooms: [room.everyone], record: tag }],

  async save(actor, tag, { color, kanban, ...fields }) {
    if (kanban !== undefined && kanban !== (tag.kanban ?? 0)) authorize(actor, 'tags.setKanban');
    const own = sql`company_id = ${actor.companyId}`;
    if (tag.isNewRecord) await assertRoomIn('tags', own, MOST_TAGS);
    if (kanban && !tag.kanban) await assertRoomIn('tags', sql`${own} AND kanban = 1`, MOST_LANES);
    if (tag.isNewRecord) tag.set({ userId: actor.userId, color: await nextColor(actor) });
    tag.set({ ...fields, ...(color && { color }), ...(kanban !== undefined && { kanban }) });
    await assertUnique(tag, 'name', 'ERR_DUPLICATED_NAME');
    if (tag.ticketsCount > 0 && tag.changed()) askToRefetch(actor.companyId);
    if (!tag.isNewRecord && tag.changed('kanban') && tag.kanban) await leaveOtherLanesAlone(tag);
    await tag.save();
  },

  async remove(actor, tag) {
    // Deleting a lane changes the board as much as taking its flag away.
    if (tag.kanban) authorize(actor, 'tags.setKanban');
    await beforeTagRemoved.run(tag);
    await tag.destroy();
    if (tag.ticketsCount > 0) askToRefetch(actor.companyId);
  },
});

/** A card is in one lane, so one that has its lane keeps it and loses this tag. */
async function leaveOtherLanesAlone({ companyId, id }: Tag): Promise<void> {
  await query(sql`
    DELETE FROM ticket_tags WHERE tag_id = ${id} AND ticket_id IN (
      SELECT ticket_id FROM ticket_tags JOIN tags ON tags.id = tag_id WHERE tags.company_id = ${companyId} AND kanban = 1)`);
}

export const listTags = ({ companyId }: Actor): Promise<TagLabel[]> =>
  query(sql`SELECT id, name, color, kanban FROM tags WHERE company_id = ${companyId} ORDER BY name`);

const nextColor = async ({ companyId }: Actor) =>
  COLORS[(await Tag.unscoped().count({ where: { companyId } })) % COLORS.length];

/** By name, the ids of these tags. Those that the company lacks are made, while it has room. */
export async function findOrCreateTags({
  actor,
  names,
}: {
  actor: Actor;
  names: string[];
}): Promise<Map<string, number>> {
  const { companyId } = actor;
  await query(sql`
    INSERT INTO tags (company_id, name, color, created_at, updated_at)
    SELECT ${companyId}, name, (${COLORS}::text[])[1 + place % ${COLORS.length}], ${now()}, ${now()}
    FROM unnest(${names}::text[]) WITH ORDINALITY AS given (name, place)
    WHERE NOT EXISTS (SELECT FROM tags WHERE company_id = ${companyId} AND fold(tags.name) = fold(given.name))
    LIMIT greatest(${MOST_TAGS} - (SELECT count(*) FROM tags WHERE company_id = ${companyId}), 0) ON CONFLICT DO NOTHING`);
  const found = await query<{ wanted: string; id: number }>(sql`
    SELECT wanted, id FROM unnest(${names}::text[]) AS wanted JOIN tags ON company_id = ${companyId} AND fold(name) = fold(wanted)`);
  return new Map(found.map(({ wanted, id }) => [wanted, id]));
}
