import { randomBytes } from 'node:crypto';
import { color, profiles, type DownReason } from '@balcao/contracts';
import { z } from 'zod';
import { channelChosenBy, digestOfToken } from '../../../channels/connections/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { now } from '../../../infra/runtime/index.ts';
import { importedAccount } from '../../../whatsapp/index.ts';
import { exists, freeName, sealed, type Mapping } from '../mapping.ts';
import type { Row } from '../Row.ts';
import { hoursOf, keepZoneAndHolidays } from './hours.ts';

/** There, the name is what makes a queue send bill copies. */
const BILL_COPY_QUEUE = '2ª Via de Boleto';

export const anyColor = (): string => `#${randomBytes(3).toString('hex')}`;

export const queues: Mapping = {
  table: 'Queues',
  into: 'queues',
  needs: ['id', 'name'],
  refers: { integrationId: 'QueueIntegrations' },
  isOneByOne: true,
  convert: async (row) => ({
    name: await freeName(row, 'queues'),
    color: await freeColor(row),
    order_queue: row.number('orderQueue'),
    greeting_message: row.text('greetingMessage'),
    out_of_hours_message: row.text('outOfHoursMessage'),
    schedules: hoursOf(row),
    auto_start: row.flag('autoStart'),
    sends_bill_copy: row.text('name') === BILL_COPY_QUEUE,
    integration_id: row.idOf('integrationId'),
    file_id: await row.attachment(),
  }),
  async afterInsert(rows) {
    for (const row of rows) await keepZoneAndHolidays(row, row.companyId, 'queue');
  },
};

async function freeColor(row: Row): Promise<string> {
  const own = color.safeParse(row.text('color')).data;
  if (own && !(await exists('queues', sql`company_id = ${row.companyId} AND fold(color) = fold(${own})`)))
    return own;
  row.change("it has a new colour, since its own was another's or none");
  return anyColor();
}

export const connections: Mapping = {
  table: 'Whatsapps',
  into: 'connections',
  needs: ['id', 'name'],
  refers: { transferQueueId: 'Queues', promptId: 'Prompts', integrationId: 'QueueIntegrations' },
  isOneByOne: true,
  async convert(row) {
    const [isOfficial, apiKey] = [row.flag('isOfficial'), row.text('apiKey').trim()];
    if (isOfficial) row.change("it is official, and waits for Meta's account id and app secret");
    else if (!['', 'whatsapp'].includes(row.text('channel')))
      row.change('it was of another channel, and comes as a number');
    const token = await freeToken(row);
    return {
      name: await freeName(row, 'connections'),
      status: 'DISCONNECTED',
      down_reason: (isOfficial ? 'incomplete' : 'imported') satisfies DownReason,
      channel: channelChosenBy({ isOfficial }),
      settings: importedAccount(row.text('phoneNumberId').trim(), apiKey),
      is_default:
        row.flag('isDefault') &&
        !(await exists('connections', sql`company_id = ${row.companyId} AND is_default`)),
      token_digest: token ? digestOfToken(token) : null,
      sealed_token: token ? sealed(token) : null,
      greeting_message: row.text('greetingMessage'),
      complation_message: row.text('complationMessage') || row.text('farewellMessage'),
      out_of_hours_message: row.text('outOfHoursMessage'),
      rating_message: row.text('ratingMessage'),
      expires_inactive_message: row.text('expiresInactiveMessage'),
      expires_ticket: row.count('expiresTicket'),
      max_use_bot_queues: row.count('maxUseBotQueues', 3),
      time_use_bot_queues: row.count('timeUseBotQueues'),
      time_to_transfer: row.count('timeToTransfer'),
      transfer_queue_id: row.idOf('transferQueueId'),
      prompt_id: row.idOf('promptId'),
      integration_id: row.idOf('integrationId'),
      timers_from: 'infinity',
    };
  },
  settle: (ours) =>
    query(sql`
      UPDATE connections SET timers_from = greatest(${now()}, (SELECT max(updated_at) FROM tickets WHERE ${ours})) WHERE ${ours}`),
};

async function freeToken(row: Row): Promise<string> {
  const token = row.text('token').trim();
  const holders = sql`${digestOfToken(token)} IN (token_digest, former_token_digest)`;
  if (!token || !(await exists('connections', holders))) return token;
  row.change("its API token is another connection's, and was dropped");
  return '';
}

export const connectionQueues: Mapping = {
  table: 'WhatsappQueues',
  into: 'connection_queues',
  needs: ['whatsappId', 'queueId'],
  key: ['connection_id', 'queue_id'],
  refers: { whatsappId: 'Whatsapps', queueId: 'Queues' },
  owner: ['whatsappId'],
  convert: (row) => ({ connection_id: row.parent('whatsappId').id, queue_id: row.parent('queueId').id }),
};

export const users: Mapping = {
  table: 'Users',
  into: 'users',
  needs: ['id', 'name', 'email', 'passwordHash'],
  refers: { whatsappId: 'Whatsapps' },
  lends: ['company_id', 'name'],
  isOneByOne: true,
  async convert(row) {
    const isBcrypt = /^\$2[aby]\$\d\d\$[./\w]{53}$/.test(row.text('passwordHash'));
    if (!isBcrypt) row.change('their password is not in bcrypt, and must be reset');
    if (row.flag('super'))
      row.change('they were a super, and are not one here unless a super makes them one');
    return {
      name: row.text('name'),
      email: await freeEmail(row),
      password_hash: isBcrypt ? row.text('passwordHash') : '',
      profile: row.parsed('profile', z.enum(profiles)) ?? 'user',
      active: row.flag('active', true),
      all_ticket: row.flag('allTicket'),
      connection_id: row.idOf('whatsappId'),
    };
  },
};

async function freeEmail(row: Row): Promise<string> {
  const email = row.text('email').trim().toLowerCase();
  if (!(await exists('users', sql`email = ${email}`))) return email;
  const other = email.replace(/@|$/, (mark) => `+${row.sourceId}${mark}`);
  row.change(`their e-mail already has an account, so they sign in as ${other}`);
  return other;
}

export const userQueues: Mapping = {
  table: 'UserQueues',
  into: 'user_queues',
  needs: ['userId', 'queueId'],
  key: ['user_id', 'queue_id'],
  refers: { userId: 'Users', queueId: 'Queues' },
  owner: ['userId'],
  convert: (row) => ({ user_id: row.parent('userId').id, queue_id: row.parent('queueId').id }),
};
