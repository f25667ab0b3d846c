import type { HistoryNotice } from '@balcao/core';
import { getHistoryMsg, proto } from '@whiskeysockets/baileys';

const { HistorySyncNotification, HistorySyncType } = proto.Message;

/** The other kinds come in one file, and each calls itself complete. */
const IN_CHUNKS = [HistorySyncType.RECENT, HistorySyncType.FULL];

export function historyNoticeIn(message: proto.IMessage): HistoryNotice | undefined {
  const notification = getHistoryMsg(message);
  if (!notification || !(notification.directPath || notification.initialHistBootstrapInlinePayload?.length))
    return undefined;
  const isChunk = IN_CHUNKS.some((type) => type === notification.syncType);
  return {
    type: 'history',
    reference: Buffer.from(HistorySyncNotification.encode(notification).finish()),
    progress: isChunk ? Math.min(notification.progress ?? 0, 100) : undefined,
  };
}
