import { createHash, randomUUID } from 'node:crypto';
import { Connection, connectionService } from '../../channels/connections/index.ts';
import { addArrivals, type NewArrival } from '../../channels/transport/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import {
  amongTexts,
  query,
  readRecords,
  sql,
  storableText,
  transaction,
} from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { contentOfWebhook, isSignedWith, type MetaWebhook } from '../../meta/index.ts';
import { officialAccountOf, storedAccountOf, storedId } from './account.ts';
import { updatesIn, type AddressedUpdate, type MetaUpdate } from './updates.ts';

/** Stores each update for the connection that it is about, if that one's app signed it. The worker does the rest. */
export async function receiveCloudApiWebhook(webhook: MetaWebhook): Promise<void> {
  const updates = updatesIn(contentOfWebhook(webhook));
  const signed = (await namedIn(updates)).filter((connection) =>
    isSignedWith(officialAccountOf(connection).appSecret, webhook),
  );
  if (signed.length === 0) throw new AppError('ERR_CLOUD_SIGNATURE');

  for (const connection of signed) {
    const own = updates.filter((update) => isAbout(connection, update));
    if (own.length === 0) continue;
    await addArrivals(
      connection.id,
      'cloudApi',
      own.map(({ update }) => arrivalOf(update)),
    );
    if (!storedAccountOf(connection).hasHeardMeta) await noteFirstWebhook(connection);
  }
}

/** A number's neighbours in its account count too, or Meta would repeat for days what is nobody's here. */
function namedIn(updates: AddressedUpdate[]): Promise<Connection[]> {
  const isNamed = (name: 'phoneNumberId' | 'businessAccountId') => {
    const ids = new Set(updates.map((update) => storableText(update[name] ?? '')).filter(Boolean));
    return sql`${storedId(name)} ${amongTexts([...ids])}`;
  };
  return readRecords(
    Connection,
    sql`channel = 'cloudApi' AND (${isNamed('phoneNumberId')} OR ${isNamed('businessAccountId')})`,
  );
}

function isAbout(connection: Connection, { phoneNumberId, businessAccountId }: AddressedUpdate): boolean {
  const own = storedAccountOf(connection);
  return phoneNumberId ? phoneNumberId === own.phoneNumberId : businessAccountId === own.businessAccountId;
}

/** A notice has no id or time, so one that reads like an earlier one may still be news. */
function arrivalOf(update: MetaUpdate): NewArrival {
  const payload = Buffer.from(JSON.stringify(update));
  return {
    payload,
    digest: update.list ? createHash('sha256').update(payload).digest('base64url') : randomUUID(),
  };
}

const noteFirstWebhook = (connection: Connection) =>
  transaction(async () => {
    await query(sql`
      UPDATE connections SET settings = jsonb_set(settings, '{cloudApi,hasHeardMeta}', 'true') WHERE id = ${connection.id}`);
    await connectionService.announce(systemOf(connection), connection.id);
  });
