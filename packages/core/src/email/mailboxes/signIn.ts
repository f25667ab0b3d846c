import { createHash, randomBytes } from 'node:crypto';
import { signsInWithOAuth } from '@balcao/contracts';
import { z } from 'zod';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertManagesStore } from '../../accounts/roles/index.ts';
import {
  assertReaches,
  connectionService,
  retryConnection,
  sealSecret,
} from '../../channels/connections/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalRefusal } from '../../infra/http/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import { authorizationUrlOf, requestTokens } from './oauth.ts';
import { storedMailboxOf } from './settings.ts';

/** It travels sealed, as the `state`. */
const attempt = z.object({
  mailboxId: z.int(),
  userId: z.int(),
  verifier: z.string(),
  redirectUri: z.string(),
  until: z.number(),
});

async function findWithApp(actor: UserActor, id: number) {
  const connection = await connectionService.find(actor, id);
  assertReaches(actor, connection);
  assertManagesStore(actor, connection.storeId);
  const mailbox = storedMailboxOf(connection);
  if (!signsInWithOAuth(mailbox) || !mailbox.clientId || !mailbox.sealedClientSecret)
    throw new AppError('ERR_MAILBOX_NO_APP');
  return { connection, mailbox };
}

export async function startMailboxSignIn(
  actor: UserActor,
  mailboxId: number,
  redirectUri: string,
): Promise<string> {
  const { mailbox } = await findWithApp(actor, mailboxId);
  const verifier = randomBytes(32).toString('base64url');
  const state = {
    mailboxId,
    userId: actor.userId,
    verifier,
    redirectUri,
    until: fromNow(30 * MINUTE).getTime(),
  };
  return authorizationUrlOf(mailbox, {
    redirect_uri: redirectUri,
    state: seal(JSON.stringify(state)).toString('base64url'),
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
  });
}

async function readAttempt({ userId }: UserActor, state: string) {
  const read = () => attempt.parse(JSON.parse(unseal(Buffer.from(state, 'base64url')).toString()));
  const found = await Promise.try(read).catch(() => undefined);
  if (found?.userId !== userId || found.until < now().getTime())
    throw new AppError('ERR_MAILBOX_SIGN_IN_STALE');
  return found;
}

const refusal = z.object({ error: z.string().max(60) });

function explain(error: unknown): never {
  const cause = error instanceof ExternalRefusal && refusal.safeParse(error.answer.body).data?.error;
  if (cause === 'invalid_grant') throw new AppError('ERR_MAILBOX_SIGN_IN_STALE');
  throw cause ? new AppError('ERR_MAILBOX_SIGN_IN_REFUSED', { values: { cause } }) : error;
}

export async function finishMailboxSignIn(
  actor: UserActor,
  { code, state }: { code: string; state: string },
): Promise<number> {
  const { mailboxId, verifier, redirectUri } = await readAttempt(actor, state);
  const grant = {
    grant_type: 'authorization_code',
    code,
    code_verifier: verifier,
    redirect_uri: redirectUri,
  };
  const given = await requestTokens((await findWithApp(actor, mailboxId)).mailbox, grant).catch(explain);
  if (!given.refresh_token)
    throw new AppError('ERR_MAILBOX_SIGN_IN_REFUSED', { values: { cause: 'offline_access' } });
  const sealedRefreshToken = sealSecret(given.refresh_token);
  await withCompanyLock(actor, async () => {
    const { connection, mailbox } = await findWithApp(actor, mailboxId);
    await connection.update({ settings: { email: { ...mailbox, sealedRefreshToken } } });
    await retryConnection(actor, mailboxId);
  });
  return mailboxId;
}
