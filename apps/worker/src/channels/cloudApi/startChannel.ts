import { readOfficialAccount, type Channel, type ChannelContext } from '@balcao/core';
import { z } from 'zod';
import { startSession } from '../meta/index.ts';
import { checkAccount } from './checkAccount.ts';
import { graphOf } from './graph.ts';
import { isMetaId } from './ids.ts';
import { downloadMedia } from './media.ts';
import { postToMessages, sendMessageToMeta } from './sending.ts';
import { fetchTemplates } from './templates.ts';

export function startChannel(context: ChannelContext): Channel {
  const { withGraph, isOnline, stop } = startSession(context, {
    open: async () => graphOf(await readOfficialAccount(context.lease)),
    check: checkAccount,
  });

  return {
    isOnline,
    stop,
    send: (to, outbound) => withGraph((open) => sendMessageToMeta(open, to, outbound)),
    fetchTemplates: () => withGraph(fetchTemplates),
    async *fetchMedia(message) {
      yield await withGraph((open) => downloadMedia(open, message));
    },
    async markRead(_chat, messages) {
      // It covers the earlier ones.
      const latest = messages.findLast(({ channelId }) => isMetaId(channelId));
      if (latest)
        await withGraph((open) =>
          postToMessages(open, z.unknown(), { status: 'read', message_id: latest.channelId }),
        );
    },
    async setBlocked({ number, userId }, isBlocked) {
      if (!number && !userId) return;
      const body = {
        messaging_product: 'whatsapp',
        block_users: [number ? { user: number } : { user_id: userId }],
      };
      await withGraph(({ call, phoneNumberId }) =>
        call(`${phoneNumberId}/block_users`, z.unknown(), { method: isBlocked ? 'POST' : 'DELETE', body }),
      );
    },
  };
}
