import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import type { proto } from '@whiskeysockets/baileys';
import { downloadFile } from '../downloads.ts';
import type { Link } from '../link.ts';

const MEGABYTE = 2 ** 20;

/** Phones send a few thousand messages in a file, which is a few megabytes. */
const MOST_DOWNLOADED = 50 * MEGABYTE;
const MOST_INFLATED = 150 * MEGABYTE;

/** The encoded `HistorySync`, checked against its hash. */
export async function fetchHistory(
  link: Link,
  notification: proto.Message.IHistorySyncNotification,
): Promise<Buffer> {
  const inline = notification.initialHistBootstrapInlinePayload;
  const compressed = inline?.length ? inline : await download(link, notification);
  return promisify(inflate)(compressed, { maxOutputLength: MOST_INFLATED });
}

async function download(link: Link, notification: proto.Message.IHistorySyncNotification): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of downloadFile(link, notification, 'md-msg-hist')) {
    size += chunk.length;
    if (size > MOST_DOWNLOADED) throw new Error('The history file is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
