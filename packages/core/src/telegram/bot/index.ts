import { telegramContract } from '@balcao/contracts';
import { z } from 'zod';
import {
  openSecret,
  sealSecret,
  type ChannelDefinition,
  type Connection,
} from '../../channels/connections/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { digest } from '../../infra/secrets/index.ts';

const stored = z
  .object({ sealedToken: z.string().default(''), takesOver: z.boolean().default(false) })
  .prefault({});

export function telegramBotOf(connection: Connection) {
  const { sealedToken, takesOver } = stored.parse(connection.settings?.telegram);
  return { token: openSecret(sealedToken), takesOver };
}

export const telegramChannel: ChannelDefinition = {
  ...telegramContract,
  isComplete: (connection) => telegramBotOf(connection).token !== '',

  show(connection) {
    const { token, takesOver } = telegramBotOf(connection);
    return { telegram: { hasToken: token !== '', takesOver } };
  },

  async configure(_actor, connection, { telegram: changes = {} }) {
    const before = telegramBotOf(connection);
    const token = changes.token || before.token;
    const takesOver = changes.takesOver ?? (token === before.token && before.takesOver);
    if (!connection.isNewRecord && token === before.token && takesOver === before.takesOver) return undefined;
    if (!/^\d+:[\w-]+$/.test(token)) throw new AppError('ERR_TELEGRAM_TOKEN', { field: 'telegram.token' });

    // A bot's id begins its token. Another bot would give its messages the ids of those that are here.
    if (before.token && parseInt(before.token) !== parseInt(token) && (await hasTickets(connection)))
      throw new AppError('ERR_TELEGRAM_OTHER_BOT', { field: 'telegram.token' });

    // Two connections would each get some of the bot's messages, whichever companies they were of.
    const tokenDigest = digest('Telegram token', token);
    const holders = await query(sql`
      SELECT FROM connections WHERE id IS DISTINCT FROM ${connection.id} AND settings #>> '{telegram,tokenDigest}' = ${tokenDigest}`);
    if (holders.length > 0) throw new AppError('ERR_CHANNEL_ACCOUNT_TAKEN', { field: 'telegram.token' });

    connection.settings = { telegram: { sealedToken: sealSecret(token), tokenDigest, takesOver } };
    return 'account';
  },
};

const hasTickets = async ({ id }: Connection) =>
  (await query(sql`SELECT FROM tickets WHERE connection_id = ${id} LIMIT 1`)).length > 0;
