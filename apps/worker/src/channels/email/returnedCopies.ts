import { log, now, writeChannelState, type Account, type Lease } from '@balcao/core';
import { payloadOf, type MailEvent } from './arrival.ts';
import { storedFormsOf } from './headers.ts';

export interface Failure {
  address: string;
  reason: string;
}

/** Shows in the ticket of a mail of ours which copies did not arrive. */
export const noticeOfCopies = (
  account: Account,
  messageId: string,
  failures: Failure[],
  notice: { channelId: string; sentAt: number },
): MailEvent => ({
  ...notice,
  type: 'message',
  chat: { account },
  fromMe: false,
  thread: { key: messageId, subject: '', answers: storedFormsOf([messageId]) },
  barsBots: true,
  content: {
    mediaType: 'chat',
    body: failures.map(({ address, reason }) => `${address} ${reason}`.trim()).join('\n'),
    details: { isAutoReply: true, mail: { from: '', sender: 'unchecked', isReturnedCopy: true } },
  },
});

/** The mail has left, whatever becomes of this. */
export async function storeRefusedCopies(
  lease: Lease,
  account: Account,
  messageId: string,
  refused: Failure[],
): Promise<void> {
  const channelId = `refused:${messageId}`;
  const notice = noticeOfCopies(account, messageId, refused, { channelId, sentAt: now().getTime() });
  await writeChannelState(lease, [], [{ digest: channelId, payload: payloadOf([notice]) }]).catch(() =>
    log.warn({ connectionId: lease.connectionId }, 'The notice of a refused copy was not stored'),
  );
}
