// A tracked link is WhatsApp's own click-to-chat address with a code in its text, so it needs no server of ours in between.
import { randomInt } from 'node:crypto';
import { trackedLinks } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import {
  assertOwned,
  assertRoomIn,
  assertUnique,
  defineResource,
  narrowed,
} from '../../accounts/crud/index.ts';
import { assertHasNumbers, Connection, connectionService } from '../../channels/connections/index.ts';
import { learnOrigin } from '../../contacts/records/index.ts';
import type { CustomerMessage, Interception } from '../../inbox/messages/index.ts';
import { CompanyRecord, query, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

const MOST_LINKS = 500;
/** With no vowel, so that no code spells a word. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE = new RegExp(`#([${CODE_CHARACTERS}]{5})\\b`, 'i');

@Table({ tableName: 'tracked_links' })
export class TrackedLink extends CompanyRecord<TrackedLink> {
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare text: string;
  @Column(DataType.TEXT) declare code: string;
  @Column(DataType.INTEGER) declare arrivals: number;

  @BelongsTo(() => Connection, 'connectionId') declare connection: Connection | null;
}

const urlOfLink = ({ connection, text, code }: TrackedLink) =>
  connection?.number
    ? `https://wa.me/${connection.number}?text=${encodeURIComponent(`${text} #${code}`)}`
    : null;

export const trackedLinkService = defineResource({
  contract: trackedLinks,
  model: TrackedLink,
  notFound: 'ERR_NO_TRACKED_LINK_FOUND',
  include: [Connection],
  searchIn: ['name', 'code'],
  order: sql`fold(name)`,
  views: (link) => [
    {
      rooms: [room.holders('sales.manage')],
      record: { ...narrowed(trackedLinks.record, link), whatsappId: link.connectionId, url: urlOfLink(link) },
    },
  ],
  async save(actor, link, { whatsappId, ...changes }) {
    await assertOwned(actor, { whatsappId });
    if (whatsappId) assertHasNumbers(await connectionService.find(actor, whatsappId), 'whatsappId');
    if (link.isNewRecord) {
      await assertRoomIn('tracked_links', sql`company_id = ${actor.companyId}`, MOST_LINKS);
      link.code = Array.from({ length: 5 }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join(
        '',
      );
    }
    link.set({ ...changes, connectionId: whatsappId ?? link.connectionId });
    await assertUnique(link, 'name', 'ERR_DUPLICATED_NAME');
    await link.save();
  },
  remove: (_actor, link) => link.destroy(),
});

export async function recogniseTrackedLink({
  contact,
  body,
}: CustomerMessage): Promise<Interception | undefined> {
  const code = CODE.exec(body)?.[1]?.toUpperCase();
  if (!code || contact.isGroup) return undefined;
  const [link] = await query<{ id: number; name: string }>(sql`
    UPDATE tracked_links SET arrivals = arrivals + 1 WHERE company_id = ${contact.companyId} AND code = ${code} RETURNING id, name`);
  if (!link) return undefined;
  await learnOrigin(contact, { trackedLink: link });
  return { details: { trackedLink: link }, isHandled: false };
}
