import { quickMessages, type QuickMessage as Shown } from '@balcao/contracts';
import {
  assertRoomIn,
  assertUnique,
  defineResource,
  fileSetterOf,
  narrowed,
} from '../../accounts/crud/index.ts';
import { assertPerson, personIdOf, type UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile, urlOfFile, urlOfFileId } from '../../infra/files/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { QuickMessage } from './QuickMessage.ts';

const MOST_QUICK_MESSAGES = 10_000;
/** Of all of a company's together, since each composer reads and searches them whole. */
const MOST_CHARACTERS = 2_500_000;

const seenBy = (actor: UserActor) => sql`(geral OR user_id = ${personIdOf(actor)})`;

export const quickMessageService = defineResource({
  contract: quickMessages,
  model: QuickMessage,
  notFound: 'ERR_NO_QUICK_MESSAGE_FOUND',
  include: [StoredFile],
  searchIn: ['shortcode', 'message'],
  order: sql`fold(shortcode)`,
  listedFor: seenBy,

  views(quick) {
    const { geral, userId, file } = quick;
    const media = {
      isMedia: file !== null,
      mediaPath: file && urlOfFile(file),
      mediaName: file?.name ?? null,
    };
    const rooms = geral ? [room.everyone] : userId === null ? [] : [room.person(userId)];
    return [{ rooms, record: { ...narrowed(quickMessages.record, quick), ...media } }];
  },

  async save(actor, quick, changes) {
    const { companyId, userId } = actor;
    if (changes.geral === false) assertPerson(actor);
    if (actor.key) quick.geral = true;
    const isTakenBack = quick.geral && changes.geral === false;
    if (quick.isNewRecord || isTakenBack) quick.userId = userId;
    if (quick.isNewRecord)
      await assertRoomIn('quick_messages', sql`company_id = ${companyId}`, MOST_QUICK_MESSAGES);
    await assertRoomForText(companyId, (changes.message?.length ?? 0) - (quick.message ?? '').length);
    quick.set(changes);
    if (quick.changed('shortcode') || quick.changed('geral'))
      await assertUnique(
        quick,
        'shortcode',
        'ERR_DUPLICATED_SHORTCUT',
        sql`company_id = ${companyId} AND (geral OR user_id = ${userId})`,
      );
    await quick.save();
    const others = { companyId, rooms: [room.everyone], except: [room.user(userId)] };
    if (isTakenBack) publish('quickMessage', others, { action: 'delete', quickMessageId: quick.id });
  },

  remove: (_actor, quick) => quick.destroy(),
});

async function assertRoomForText(companyId: number, growth: number): Promise<void> {
  if (growth <= 0) return;
  const { used } = await queryOne<{ used: number }>(
    sql`SELECT coalesce(sum(length(message)), 0) AS used FROM quick_messages WHERE company_id = ${companyId}`,
  );
  if (used + growth > MOST_CHARACTERS)
    throw new AppError('ERR_QUICK_MESSAGES_FULL', { values: { limit: MOST_CHARACTERS } });
}

/** With no models, which for thousands of rows would hold up every other request. */
export const listOfferedQuickMessages = (actor: UserActor): Promise<Shown[]> =>
  query(sql`
    SELECT id, shortcode, message, geral, status, user_id, file_id IS NOT NULL AS is_media,
      ${urlOfFileId(sql`file_id`)} AS media_path, (SELECT name FROM files WHERE files.id = file_id) AS media_name
    FROM quick_messages WHERE company_id = ${actor.companyId} AND status AND ${seenBy(actor)} ORDER BY fold(shortcode), id`);

export const setQuickMessageFile = fileSetterOf(quickMessageService);
