import { readMailbox, renewMailboxToken, SECOND, type Lease, type Mailbox } from '@balcao/core';
import { MailboxDown, type Login } from './servers.ts';

/** Gives what a link signs in with. A token is renewed once for all who ask, since each renewal may spend the last. */
export function loginsOf(lease: Lease, signal: AbortSignal) {
  let mailbox: Mailbox | undefined;
  let current: { token: string; until: number } | undefined;
  let renewal: Promise<string> | undefined;

  async function renew(): Promise<string> {
    const given = await renewMailboxToken(lease);
    if (!given) throw new MailboxDown('signInNeeded');
    current = { token: given.token, until: performance.now() + (given.seconds - 60) * SECOND };
    return given.token;
  }

  return {
    async next(): Promise<Login> {
      mailbox ??= await readMailbox(lease);
      if (!mailbox.usesOAuth && !mailbox.password) throw new MailboxDown('passwordNeeded');
      if (!mailbox.usesOAuth) return { mailbox, signal };
      if (current && current.until > performance.now()) return { mailbox, signal, token: current.token };
      renewal ??= renew().finally(() => (renewal = undefined));
      return { mailbox, signal, token: await renewal };
    },
    /** After a refusal: the provider may have revoked it early. */
    forgetToken: () => void (current = undefined),
  };
}
