import { Connection, openSecret } from '../../channels/connections/index.ts';
import { addArrivals } from '../../channels/transport/index.ts';
import { amongTexts, readRecords, sql, storableText } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { socialAccountOf, storedField, updateSocialAccount } from '../accounts/index.ts';
import { readKeywordTest } from '../comments/index.ts';
import { contentOfWebhook, isSignedWith, type MetaWebhook } from '../webhooks/index.ts';
import { arrivalOf } from './arrivals.ts';
import { socialUpdatesIn, type SocialUpdate } from './updates.ts';

/**
 * Stores each update for the connection that it is about, if that one's app signed it. The worker does the rest.
 * `origin` is the address of this install that it came to.
 */
export async function receiveSocialWebhook(webhook: MetaWebhook, origin: string): Promise<void> {
  const { channel, accountIds, updates } = socialUpdatesIn(contentOfWebhook(webhook));
  const named = await readRecords(
    Connection,
    sql`channel = ${channel} AND ${storedField('accountId')} ${amongTexts(accountIds.filter(Boolean).map(storableText))}`,
  );
  const signed = named.filter((each) =>
    isSignedWith(openSecret(socialAccountOf(each).sealedAppSecret), webhook),
  );

  if (signed.length === 0) {
    // A wrong app secret shows in nothing else.
    for (const connection of named)
      if (isOld(socialAccountOf(connection).refusedWebhookAt))
        await updateSocialAccount(connection, { refusedWebhookAt: now() });
    throw new AppError('ERR_CLOUD_SIGNATURE');
  }

  for (const connection of signed) {
    const kept = await keptFor(connection, updates);
    if (kept.length > 0) await addArrivals(connection.id, connection.channel, kept.map(arrivalOf));
    if (isOld(socialAccountOf(connection).lastWebhookAt))
      await updateSocialAccount(connection, { lastWebhookAt: now(), refusedWebhookAt: null, origin });
  }
}

const isOld = (noted: Date | null) => !noted || noted < fromNow(-MINUTE);

/** A post may draw thousands of comments, and only those with a keyword are stored. */
async function keptFor(connection: Connection, updates: SocialUpdate[]): Promise<SocialUpdate[]> {
  const { accountId, keepsFiles } = socialAccountOf(connection);
  const own = updates.filter((update) => update.accountId === accountId);
  const hasKeyword = own.some(({ list }) => list === 'comments')
    ? await readKeywordTest(connection)
    : undefined;
  return own
    .filter((update) => update.list !== 'comments' || hasKeyword?.(update.item.text))
    .map((update) => ({ ...update, keepsFiles }));
}
