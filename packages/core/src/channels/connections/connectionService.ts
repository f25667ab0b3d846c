import {
  can,
  commonConnectionFields,
  connectionAsListed,
  connectionAsManaged,
  connectionAsShared,
  connections,
  type ConnectionDraft,
} from '@balcao/contracts';
import { Op } from 'sequelize';
import type { z } from 'zod';
import { assertOwned, assertUnique, defineResource, narrowed } from '../../accounts/crud/index.ts';
import { hoursChanged } from '../../accounts/hours/index.ts';
import { inMenuOrder, Queue, setQueues } from '../../accounts/queues/index.ts';
import { assertManagesStore, reviewStoreLimits } from '../../accounts/roles/index.ts';
import { keepFormerPlace } from '../../accounts/stores/index.ts';
import { assertPerson, authorize, isUser, type Actor, type UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { askToRefetch, room, signal, usersOfConnection } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { resetLease } from '../transport/index.ts';
import { abilitiesOf, assertHasNumbers, channelsLike, channelsWith } from './channelRegistry.ts';
import { configureChannels, leaveFormerChannel, startingStateOf } from './channelSettings.ts';
import { Connection } from './Connection.ts';
import { assertManages, pairingRoleOf, queueIdsOf, reaches, takesAnyNumber } from './connectionRights.ts';
import { setToken, tokenOf } from './connectionToken.ts';

export const beforeConnectionRemoved = extensionPoint<Connection>();
export const connectionStatusChanged = defineEvent('connection.status', ({ id, status }: Connection) => ({
  connectionId: id,
  status,
}));

export const connectionService = defineResource({
  contract: connections,
  model: Connection,
  notFound: 'ERR_NO_WAPP_FOUND',
  include: [Queue],
  countsAs: 'connections',
  searchIn: ['name'],
  order: sql`fold(name)`,

  views(connection) {
    const whole = wholeViewOf(connection);
    return [
      {
        rooms: [room.connectionTokens],
        record: { ...whole, token: tokenOf(connection), formerTokenUntil: connection.formerTokenUntil },
      },
      {
        rooms: [
          room.holders('connections.administer'),
          ...usersOfConnection('connections.manage', queueIdsOf(connection), connection.storeId),
        ],
        record: whole,
      },
      {
        rooms: usersOfConnection('connections.reconnect', queueIdsOf(connection), connection.storeId),
        record: { ...narrowed(connectionAsShared, whole), ...(takesAnyNumber(connection) && { qrcode: '' }) },
      },
      { rooms: [room.everyone], record: narrowed(connectionAsListed, whole) },
    ];
  },

  async save(actor, connection, changes) {
    const { queueIds, token, isDefault, ...fields } = commonPartOf(changes);
    const { channel, status } = connection;
    const isNew = connection.isNewRecord;
    if (isNew) connection.storeId = actor.storeLimit?.storeIds[0] ?? null;
    else assertManages(actor, connection);
    await assertOwned(actor, fields);
    assertMayChange(actor, connection, fields);
    connection.set(fields);
    assertManagesStore(actor, connection.storeId);
    if (connection.changed('storeId')) await reviewStoreLimits(actor);
    assertQueuesFit(actor, connection, queueIds);
    await assertUnique(connection, 'name', 'ERR_DUPLICATED_NAME');
    const restart = await configureChannels(actor, connection, changes);
    if (token || isDefault) assertHasNumbers(connection, token ? 'token' : 'isDefault');
    if (token !== undefined) assertPerson(actor);
    if (token) authorize(actor, 'connections.administer');
    if (token !== undefined && can(actor, 'connections.administer')) await setToken(connection, token);
    if (abilitiesOf(connection.channel).numbers) await settleDefault(actor, connection, isDefault);
    if (restart) connection.set({ ...startingStateOf(connection), suspendedUntil: null, qrcode: '' });
    if (restart === 'account') connection.pairingStartedBy = pairingRoleOf(actor, connection);

    if (!isNew && connection.changed('name')) askToRefetch(actor.companyId);
    if (!isNew && connection.changed('outOfHoursMessage')) await hoursChanged.emit(actor, {});
    await connection.save();
    if (queueIds) await setQueues('connection', connection, queueIds);
    if (!isNew && connection.channel !== channel) await leaveFormerChannel(connection);
    else if (restart) await resetLease(connection.id, { dropKeys: false });
    if (!isNew && connection.status !== status) await connectionStatusChanged.emit(actor, connection);
  },

  async remove(actor, connection) {
    assertManages(actor, connection);
    await beforeConnectionRemoved.run(connection);
    await keepFormerPlace('connections', connection);
    await connection.destroy();
    const [heir] = connection.isDefault ? await numbersOfCompany(actor) : [];
    if (heir) await setDefault(heir, true);
    signal('leasesChanged', {});
    askToRefetch(actor.companyId);
  },
});

function wholeViewOf(connection: Connection) {
  return Object.assign(
    narrowed(connectionAsManaged, connection),
    { abilities: abilitiesOf(connection.channel), queues: inMenuOrder(connection.queues) },
    ...channelsLike(connection.channel).map((channel) => channel.show?.(connection)),
  ) as z.input<typeof connectionAsManaged>;
}

const commonPartOf = (changes: Partial<ConnectionDraft>) =>
  Object.fromEntries(
    Object.entries(changes).filter(([name]) => name in commonConnectionFields.draft),
  ) as Partial<Pick<ConnectionDraft, keyof typeof commonConnectionFields.draft>>;

function assertQueuesFit(actor: UserActor, connection: Connection, queueIds = queueIdsOf(connection)): void {
  if (!reaches(actor, queueIds, connection.storeId))
    throw new AppError('ERR_WAPP_OWN_QUEUE_REQUIRED', { field: 'queueIds' });
  if (queueIds.length > 1 && !connection.greetingMessage?.trim()) {
    throw new AppError('ERR_WAPP_GREETING_REQUIRED', { field: 'greetingMessage' });
  }
}

/** A prompt spends the company's money, an integration is told what customers write, and a store decides who reads it. */
function assertMayChange(actor: UserActor, connection: Connection, changes: Partial<ConnectionDraft>): void {
  const guarded = ['promptId', 'integrationId', ...(actor.storeLimit ? [] : (['storeId'] as const))] as const;
  const isChanged = guarded.some(
    (field) => changes[field] !== undefined && changes[field] !== (connection[field] ?? null),
  );
  if (isChanged) authorize(actor, 'connections.administer');
}

/** Keeps exactly one default among a company's numbers. */
async function settleDefault(actor: UserActor, connection: Connection, wanted: ConnectionDraft['isDefault']) {
  const other = await Connection.findOne({
    where: { companyId: actor.companyId, isDefault: true, id: { [Op.not]: connection.id ?? null } },
  });
  if (!other) {
    if (wanted === false && !connection.isNewRecord)
      throw new AppError('ERR_NO_OTHER_WHATSAPP', { field: 'isDefault' });
    connection.isDefault = true;
  } else if (wanted) {
    authorize(actor, 'connections.administer');
    await setDefault(other, false);
    connection.isDefault = true;
  }
}

async function setDefault(connection: Connection, isDefault: boolean): Promise<void> {
  await connection.update({ isDefault });
  await connectionService.announce(connection, connection.id);
}

const numbersOfCompany = ({ companyId }: Actor): Promise<Connection[]> =>
  Connection.findAll({
    where: { companyId, channel: channelsWith('numbers') },
    order: [['isDefault', 'DESC'], 'id'],
  });

/**
 * The connection to write from: the one named, else the default number, unless that is down and another is not.
 * For a user who is limited to stores, theirs come first, and the other stores' are left out.
 */
export async function connectionFor(actor: Actor, named: number | null): Promise<Connection> {
  if (named) return connectionService.find(actor, named);
  const listed = await numbersOfCompany(actor);
  const limit = isUser(actor) && actor.storeLimit;
  const among = ({ connectionIds }: { connectionIds: readonly number[] }) =>
    listed.filter(({ id }) => connectionIds.includes(id));
  const all = limit ? [...among(limit.own), ...among(limit.shared)] : listed;
  const connection = all.find(({ status }) => status === 'CONNECTED') ?? all[0];
  if (!connection) throw new AppError('ERR_NO_DEF_WAPP_FOUND');
  return connection;
}

export const areNumbers = async (ids: number[]): Promise<boolean> =>
  (await Connection.count({ where: { id: ids, channel: channelsWith('numbers') } })) === ids.length;
