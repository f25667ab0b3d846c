import {
  can,
  connectionAsListed,
  connectionAsManaged,
  connections,
  type ConnectionDraft,
} from '@balcao/contracts';
import { Op } from 'sequelize';
import { authorize, type Actor, type UserActor } from '../access/index.ts';
import { resetLease } from '../channels/index.ts';
import { sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { askToRefetch, room, signal } from '../live/index.ts';
import { inMenuOrder, Queue, setQueues } from '../queues/index.ts';
import { assertOwned, assertUnique, defineResource, narrowed } from '../resources/index.ts';
import { step } from '../runtime/index.ts';
import { Connection } from './Connection.ts';
import { setToken, tokenOf } from './connectionToken.ts';
import { leaveFormerChannel, setAccount, startingStateOf } from './officialAccount.ts';

export const beforeConnectionRemoved = step<Connection>();
export const connectionStatusChanged = step<Connection>();

export const connectionService = defineResource({
  contract: connections,
  model: Connection,
  notFound: 'ERR_NO_WAPP_FOUND',
  include: [Queue],
  countsAs: 'connections',
  searchIn: ['name'],
  order: sql`fold(name)`,

  views(connection) {
    const whole = {
      ...narrowed(connectionAsManaged, connection),
      isOfficial: connection.channel !== 'baileys',
      hasApiKey: connection.sealedApiKey !== null,
      hasAppSecret: connection.sealedAppSecret !== null,
      queues: inMenuOrder(connection.queues),
    };
    return [
      {
        rooms: [room.admins],
        record: { ...whole, token: tokenOf(connection), formerTokenUntil: connection.formerTokenUntil },
      },
      { rooms: connection.queues.map(({ id }) => room.queue(id)), record: whole },
      { rooms: [room.everyone], record: narrowed(connectionAsListed, whole) },
    ];
  },

  async save(actor, connection, { queueIds, token, isDefault, ...changes }) {
    const { isOfficial, phoneNumberId, businessAccountId, apiKey, appSecret, ...fields } = changes;
    const { channel, status } = connection;
    const isNew = connection.isNewRecord;
    if (!isNew) assertManages(actor, connection);
    await assertOwned(actor, fields);
    assertMayChooseResponder(actor, connection, fields);
    connection.set(fields);
    assertQueuesFit(actor, connection, queueIds);
    await assertUnique(connection, 'name', 'ERR_DUPLICATED_NAME');
    if (token) authorize(actor, 'connections:administer');
    if (token !== undefined && can(actor, 'connections:administer')) await setToken(connection, token);
    await settleDefault(actor, connection, isDefault);
    const mustRestart = await setAccount(connection, {
      isOfficial,
      phoneNumberId,
      businessAccountId,
      apiKey,
      appSecret,
    });
    if (mustRestart) connection.set({ ...startingStateOf(connection), qrcode: '' });

    if (!isNew && connection.changed('name')) askToRefetch(actor.companyId);
    await connection.save();
    if (queueIds) await setQueues('connection', connection, queueIds);
    if (!isNew && connection.channel !== channel) await leaveFormerChannel(connection);
    else if (isNew || mustRestart) await resetLease(connection.id, { dropKeys: false });
    if (!isNew && connection.status !== status) await connectionStatusChanged.run(connection);
  },

  async remove(actor, connection) {
    assertManages(actor, connection);
    await beforeConnectionRemoved.run(connection);
    await connection.destroy();
    const heir =
      connection.isDefault &&
      (await Connection.findOne({ where: { companyId: actor.companyId }, order: ['id'] }));
    if (heir) await setDefault(heir, true);
    signal('leasesChanged', {});
    askToRefetch(actor.companyId);
  },
});

const manages = (actor: UserActor, queueIds: number[]) =>
  can(actor, 'connections:administer') || queueIds.some((id) => actor.queueIds.includes(id));

const queueIdsOf = (connection: Connection) =>
  connection.isNewRecord ? [] : connection.queues.map(({ id }) => id);

export function assertManages(actor: UserActor, connection: Connection): void {
  if (!manages(actor, queueIdsOf(connection))) throw new AppError('ERR_NO_PERMISSION');
}

function assertQueuesFit(actor: UserActor, connection: Connection, queueIds = queueIdsOf(connection)): void {
  if (!manages(actor, queueIds)) throw new AppError('ERR_WAPP_OWN_QUEUE_REQUIRED', { field: 'queueIds' });
  if (queueIds.length > 1 && !connection.greetingMessage?.trim()) {
    throw new AppError('ERR_WAPP_GREETING_REQUIRED', { field: 'greetingMessage' });
  }
}

/** A prompt spends the company's money, and an integration is told what customers write. */
function assertMayChooseResponder(
  actor: UserActor,
  connection: Connection,
  changes: Partial<ConnectionDraft>,
): void {
  const isChanged = (['promptId', 'integrationId'] as const).some(
    (field) => changes[field] !== undefined && changes[field] !== (connection[field] ?? null),
  );
  if (isChanged) authorize(actor, 'connections:administer');
}

/** Keeps exactly one default among a company's connections. */
async function settleDefault(actor: UserActor, connection: Connection, wanted: ConnectionDraft['isDefault']) {
  const other = await Connection.findOne({
    where: { companyId: actor.companyId, isDefault: true, id: { [Op.not]: connection.id ?? null } },
  });
  if (!other) {
    if (wanted === false && !connection.isNewRecord)
      throw new AppError('ERR_NO_OTHER_WHATSAPP', { field: 'isDefault' });
    connection.isDefault = true;
  } else if (wanted) {
    authorize(actor, 'connections:administer');
    await setDefault(other, false);
    connection.isDefault = true;
  }
}

async function setDefault(connection: Connection, isDefault: boolean): Promise<void> {
  await connection.update({ isDefault });
  await connectionService.announce(connection, connection.id);
}

/** The connection to write from: the one named, else the default, unless that is down and another is not. */
export async function connectionFor(actor: Actor, named: number | null): Promise<Connection> {
  if (named) return connectionService.find(actor, named);
  const all = await Connection.findAll({
    where: { companyId: actor.companyId },
    order: [['isDefault', 'DESC'], 'id'],
  });
  const connection = all.find(({ status }) => status === 'CONNECTED') ?? all[0];
  if (!connection) throw new AppError('ERR_NO_DEF_WAPP_FOUND');
  return connection;
}
