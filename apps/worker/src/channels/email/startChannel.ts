import { setTimeout as sleep } from 'node:timers/promises';
import type { DownReason } from '@balcao/contracts';
import {
  LeaseLost,
  log,
  PermanentSendError,
  RetryableSendError,
  SECOND,
  type Channel,
  type ChannelContext,
} from '@balcao/core';
import type { ImapFlow } from 'imapflow';
import { waitAtMost } from '../../timeLimit.ts';
import { composeMail } from './composeMail.ts';
import { loginsOf } from './logins.ts';
import { pauseAfter, stateOf, waitsForAdmin, type Direction } from './mailboxState.ts';
import { storeRefusedCopies } from './returnedCopies.ts';
import { MailboxDown, openImap, openSmtp } from './servers.ts';
import { submitMail } from './submitMail.ts';
import { watchInbox, type Watcher } from './watchInbox.ts';

/** Keeps one IMAP link open, and opens an SMTP link for each mail. It receives even while it cannot send. */
export function startChannel({ lease, onState, onArrival }: ChannelContext): Channel {
  const stopping = new AbortController();
  const { signal } = stopping;
  const logins = loginsOf(lease, signal);
  const state: Record<'imap' | 'smtp', Direction> = { imap: 'opening', smtp: 'opening' };
  const failures = { imap: 0, smtp: 0 };
  let client: ImapFlow | undefined;
  let isCaughtUp = false;
  let smtpCheck: Promise<void> | undefined;

  function become(protocol: keyof typeof state, next: Direction): void {
    if (signal.aborted || state[protocol] === next) return;
    state[protocol] = next;
    onState(stateOf(state.imap, state.smtp));
  }

  /** Does the work again after each failure, until it ends well or only an admin can help. */
  async function keepTrying(protocol: keyof typeof state, work: () => Promise<void>): Promise<void> {
    while (!signal.aborted && !waitsForAdmin(state[protocol])) {
      try {
        return await work();
      } catch (error) {
        if (error instanceof LeaseLost || signal.aborted) return;
        const reason: DownReason = error instanceof MailboxDown ? error.reason : `${protocol}Unreachable`;
        const count = ++failures[protocol];
        const { name, code } = error as NodeJS.ErrnoException;
        log.warn({ connectionId: lease.connectionId, reason, name, code }, 'A mailbox failed');
        if (reason.endsWith('Refused')) logins.forgetToken();
        // Servers drop a working link now and then, which is nothing to tell unless the next one fails too.
        if (state[protocol] !== 'working' || count > 1) become(protocol, reason);
        await sleep(pauseAfter(reason, count), undefined, { signal }).catch(() => {});
      }
    }
  }

  function checkSmtp(): void {
    smtpCheck ??= keepTrying('smtp', async () => {
      (await openSmtp(await logins.next())).quit();
      failures.smtp = 0;
      become('smtp', 'working');
    }).finally(() => (smtpCheck = undefined));
  }

  const watcher: Watcher = {
    failures: { uid: 0, count: 0 },
    onArrival() {
      failures.imap = 0;
      onArrival();
    },
    onOpen() {
      become('imap', 'working');
      // Only now, so that a wrong password is tried on one server and not on two.
      if (state.smtp === 'opening') checkSmtp();
    },
    onCaughtUp() {
      isCaughtUp = true;
      failures.imap = 0;
    },
  };

  const receiving = keepTrying('imap', async () => {
    const login = await logins.next();
    const opened = (client = await openImap(login).catch((error: unknown) => {
      // So it was the network or the server that failed, and not the mail.
      watcher.failures.count = 0;
      throw error;
    }));
    await watchInbox(lease, login.mailbox, opened, watcher).finally(() => {
      isCaughtUp = false;
      opened.close();
    });
  });

  /** So that the mailbox's own program shows the whole conversation. The mail has left, whatever becomes of this. */
  async function fileAsSent(source: Buffer): Promise<void> {
    const sent = (await client?.list())?.find(({ specialUse }) => specialUse === '\\Sent');
    if (sent) await client?.append(sent.path, source, ['\\Seen']);
  }

  function notYet(cause: unknown): never {
    if (cause instanceof PermanentSendError) throw cause;
    if (cause instanceof MailboxDown) checkSmtp();
    throw new RetryableSendError('ERR_CHANNEL_UNAVAILABLE', { cause });
  }

  return {
    isOnline: () => !signal.aborted && state.imap === 'working' && state.smtp === 'working',
    isCatchingUp: () => !isCaughtUp,
    async send({ account }, outbound) {
      if (!account) throw new PermanentSendError('ERR_CONTACT_UNREACHABLE');
      const login = await logins.next().catch(notYet);
      const { messageId, envelope, source } = await composeMail(login.mailbox, account.id, outbound).catch(
        notYet,
      );
      const refused = await submitMail(await openSmtp(login).catch(notYet), envelope, source);
      if (refused.length > 0) await storeRefusedCopies(lease, account, messageId, refused).then(onArrival);
      if (!login.mailbox.keepsSent) void fileAsSent(source).catch(() => {});
      return { raw: Buffer.alloc(0), channelId: messageId };
    },
    // A mail's files are stored as it is fetched.
    fetchMedia() {
      throw new PermanentSendError('ERR_MEDIA_EXPIRED');
    },
    async stop() {
      stopping.abort();
      await waitAtMost(5 * SECOND, Promise.all([receiving, smtpCheck]));
    },
  };
}
