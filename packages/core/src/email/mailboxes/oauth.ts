// All that is said to Google and Microsoft about access to a mailbox.
import { z } from 'zod';
import { openSecret, readLeasedConnection, sealSecret } from '../../channels/connections/index.ts';
import type { Lease } from '../../channels/transport/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { fetchJson, isRefusal } from '../../infra/http/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { storedMailboxOf, type StoredMailbox } from './settings.ts';

function providerOf({ provider, tenant }: StoredMailbox) {
  const microsoft = `https://login.microsoftonline.com/${encodeURIComponent(tenant || 'common')}/oauth2/v2.0`;
  const real =
    provider === 'google'
      ? {
          authorize: 'https://accounts.google.com/o/oauth2/v2/auth',
          token: 'https://oauth2.googleapis.com/token',
          // Google gives a refresh token only along with a consent.
          asks: { scope: 'https://mail.google.com/', access_type: 'offline', prompt: 'consent' },
        }
      : {
          authorize: `${microsoft}/authorize`,
          token: `${microsoft}/token`,
          asks: {
            scope:
              'offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send',
          },
        };
  const standIn = config().MAILBOX_OAUTH_URL;
  return standIn ? { ...real, authorize: `${standIn}/authorize`, token: `${standIn}/token` } : real;
}

export function authorizationUrlOf(mailbox: StoredMailbox, more: Record<string, string>): string {
  const { authorize, asks } = providerOf(mailbox);
  const fields = {
    ...asks,
    ...more,
    response_type: 'code',
    client_id: mailbox.clientId,
    login_hint: mailbox.address,
  };
  return `${authorize}?${new URLSearchParams(Object.entries(fields)).toString()}`;
}

const tokens = z.object({
  access_token: z.string(),
  expires_in: z.coerce.number().default(600),
  refresh_token: z.string().optional(),
});

export const requestTokens = (mailbox: StoredMailbox, grant: Record<string, string>) =>
  fetchJson(providerOf(mailbox).token, tokens, {
    method: 'POST',
    body: new URLSearchParams({
      ...grant,
      client_id: mailbox.clientId,
      client_secret: openSecret(mailbox.sealedClientSecret),
    }),
    trusted: true,
  });

/** Nothing where an admin must sign in again. */
export async function renewMailboxToken(
  lease: Lease,
): Promise<{ token: string; seconds: number } | undefined> {
  const mailbox = storedMailboxOf(await readLeasedConnection(lease));
  const former = mailbox.sealedRefreshToken;
  if (!former) return undefined;
  try {
    const given = await requestTokens(mailbox, {
      grant_type: 'refresh_token',
      refresh_token: openSecret(former),
    });
    // Not under the lease: the former one may be spent, whoever holds the connection by now.
    if (given.refresh_token)
      await query(sql`
        UPDATE connections
        SET settings = jsonb_set(settings, '{email,sealedRefreshToken}', to_jsonb(${sealSecret(given.refresh_token)}::text))
        WHERE id = ${lease.connectionId} AND settings #>> '{email,sealedRefreshToken}' = ${former}`);
    return { token: given.access_token, seconds: given.expires_in };
  } catch (error) {
    if (isRefusal(error, 400, 401)) return undefined;
    throw error;
  }
}
