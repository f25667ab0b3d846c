import { quickMessages } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { sql, transaction } from '../database/index.ts';
import { StoredFile, urlOfFile } from '../files/index.ts';
import { publish, room } from '../live/index.ts';
import { defineResource, narrowed } from '../resources/index.ts';
import { QuickMessage } from './QuickMessage.ts';

export const quickMessageService = defineResource({
  contract: quickMessages,
  model: QuickMessage,
  notFound: 'ERR_NO_QUICK_MESSAGE_FOUND',
  include: [StoredFile],
  searchIn: ['shortcode', 'message'],
  order: sql`fold(shortcode)`,
  listedFor: ({ userId }) => sql`(geral OR user_id = ${userId})`,

  views(quick) {
    const { geral, userId, file } = quick;
    const media = {
      isMedia: file !== null,
      mediaPath: file && urlOfFile(file),
      mediaName: file?.name ?? null,
    };
    const rooms = geral ? [room.everyone] : userId === null ? [] : [room.user(userId)];
    return [{ rooms, record: { ...narrowed(quickMessages.record, quick), ...media } }];
  },

  async save({ companyId, userId }, quick, changes) {
    const isTakenBack = quick.geral && changes.geral === false;
    if (quick.isNewRecord || isTakenBack) quick.userId = userId;
    await quick.set(changes).save();
    const others = { companyId, rooms: [room.everyone], except: [room.user(userId)] };
    if (isTakenBack) publish('quickMessage', others, { action: 'delete', quickMessageId: quick.id });
  },

  remove: (_actor, quick) => quick.destroy(),
});

export const listOfferedQuickMessages = async (actor: UserActor) =>
  (await quickMessageService.listAll(actor)).filter(({ status }) => status);

export const setQuickMessageFile = (actor: UserActor, id: number, file: StoredFile | null) =>
  transaction(async () => {
    const quick = await quickMessageService.findVisible(actor, id);
    await file?.update({ isShared: true, name: file.name.replaceAll(' ', '_') });
    await quick.update({ fileId: file?.id ?? null });
    return quickMessageService.present(actor, await quickMessageService.announce(actor, id));
  });
