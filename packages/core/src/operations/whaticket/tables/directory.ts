import { color, profiles, type DownReason } from '@balcao/contracts';
import { z } from 'zod';
import { channelChosenBy, digestOfToken } from '../../../channels/connections/index.ts';
import { sql } from '../../../infra/database/index.ts';
import { importedAccount } from '../../../whatsapp/index.ts';
import {
  anyColor,
  exists,
  freeEmail,
  freeName,
  hasDefaultConnection,
  passwordHashOf,
  sealed,
  startTimers,
  STILL_CONNECTION,
  type Mapping,
  type Row,
} from '../../moveIn/index.ts';
import { attachmentOf } from '../publicFolder.ts';
import { hoursOf, keepZoneAndHolidays } from './hours.ts';

/** There, the name is what makes a queue send bill copies. */
const BILL_COPY_QUEUE = '2ª Via de Boleto';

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
    file_id: await attachmentOf(row),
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
      ...STILL_CONNECTION,
      down_reason: (isOfficial ? 'incomplete' : 'imported') satisfies DownReason,
      channel: channelChosenBy({ isOfficial }),
      settings: importedAccount(row.text('phoneNumberId').trim(), apiKey),
      is_default: row.flag('isDefault') && !(await hasDefaultConnection(row)),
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
    };
  },
  settle: startTimers,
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
    const passwordHash = passwordHashOf(row, row.text('passwordHash'));
    if (row.flag('super'))
      row.change('they were a super, and are not one here unless a super makes them one');
    return {
      name: row.text('name'),
      email: await freeEmail(row, row.text('email')),
      password_hash: passwordHash,
      profile: row.parsed('profile', z.enum(profiles)) ?? 'user',
      active: row.flag('active', true),
      all_ticket: row.flag('allTicket'),
      connection_id: row.idOf('whatsappId'),
    };
  },
};

export const userQueues: Mapping = {
  table: 'UserQueues',
  into: 'user_queues',
  needs: ['userId', 'queueId'],
  key: ['user_id', 'queue_id'],
  refers: { userId: 'Users', queueId: 'Queues' },
  owner: ['userId'],
  convert: (row) => ({ user_id: row.parent('userId').id, queue_id: row.parent('queueId').id }),
};
