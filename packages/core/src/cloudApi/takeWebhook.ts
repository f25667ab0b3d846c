import { createHash, createHmac, randomUUID } from 'node:crypto';
import { Op } from 'sequelize';
import { systemOf } from '../access/index.ts';
import { addArrivals, type NewArrival } from '../channels/index.ts';
import { officialAccountOf, Connection, connectionService } from '../connections/index.ts';
import { storableText, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { isSameSecret } from './handshake.ts';
import { updatesIn, type AddressedUpdate, type MetaUpdate } from './updates.ts';

/** Stores each update for the connection that it is about, if that one's app signed it. The worker does the rest. */
export async function takeWebhook(body: Buffer, signature = ''): Promise<void> {
  const updates = /^sha256=[\da-f]{64}$/.test(signature) ? updatesIn(parse(body)) : [];
  const signed = (await namedIn(updates)).filter((connection) => isSignedFor(connection, body, signature));
  if (signed.length === 0) throw new AppError('ERR_CLOUD_SIGNATURE');

  for (const connection of signed) {
    const own = updates.filter((update) => isAbout(connection, update));
    if (own.length === 0) continue;
    await addArrivals(
      connection.id,
      'cloudApi',
      own.map(({ update }) => arrivalOf(update)),
    );
    if (!connection.hasHeardMeta) await noteFirstWebhook(connection);
  }
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new AppError('ERR_MALFORMED_JSON');
  }
}

/** A number's neighbours in its account count too, or Meta would repeat for days what is nobody's here. */
function namedIn(updates: AddressedUpdate[]): Promise<Connection[]> {
  const ids = (name: 'phoneNumberId' | 'businessAccountId') => ({
    [name]: [...new Set(updates.map((update) => storableText(update[name] ?? '')))].filter(Boolean),
  });
  return Connection.findAll({
    where: { channel: 'cloudApi', [Op.or]: [ids('phoneNumberId'), ids('businessAccountId')] },
  });
}

function isSignedFor(connection: Connection, body: Buffer, signature: string): boolean {
  const { appSecret } = officialAccountOf(connection);
  return (
    appSecret !== '' &&
    isSameSecret(signature, `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`)
  );
}

const isAbout = (connection: Connection, { phoneNumberId, businessAccountId }: AddressedUpdate) =>
  phoneNumberId
    ? phoneNumberId === connection.phoneNumberId
    : businessAccountId === connection.businessAccountId;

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
    await Connection.update({ hasHeardMeta: true }, { where: { id: connection.id }, silent: true });
    await connectionService.announce(systemOf(connection), connection.id);
  });
