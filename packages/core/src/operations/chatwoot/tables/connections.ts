import type { ChannelName, DownReason } from '@balcao/contracts';
import { changeSetting } from '../../../accounts/settings/index.ts';
import { abilitiesOf } from '../../../channels/connections/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import {
  freeName,
  hasDefaultConnection,
  startTimers,
  STILL_CONNECTION,
  type Fields,
  type Mapping,
  type Row,
  type Source,
} from '../../moveIn/index.ts';
import {
  INSTAGRAM_OF_PAGES,
  instagramInboxOf,
  OWN_CONNECTIONS,
  type Inbox,
  type Inboxes,
} from '../inboxKinds.ts';
import { ON_CHANNEL } from './channelSettings.ts';
import { automaticTextOf, joinsForTexts } from './customerTexts.ts';

const ALL_ASK_RATINGS = 'SELECT bool_and(csat_survey_enabled) FROM inboxes WHERE account_id = t.account_id';

async function connectionOf(row: Row, inbox: Inbox, channel: ChannelName, given?: string): Promise<Fields> {
  const [name, { settingsOf, nextStep }] = [await freeName(row, 'connections', given), ON_CHANNEL[channel]];
  row.change(`"${name}" is disconnected: ${nextStep}`);
  return {
    ...STILL_CONNECTION,
    down_reason: 'imported' satisfies DownReason,
    name,
    channel,
    settings: settingsOf?.(inbox.settings, row) ?? {},
    is_default: abilitiesOf(channel).numbers && !(await hasDefaultConnection(row)),
    greeting_message: row.flag('greeting_enabled') ? automaticTextOf(row, 'greeting_message') : '',
  };
}

/** Here ratings are asked for on all of a company's connections or on none. */
async function keepRatings(row: Row): Promise<void> {
  if (row.flag('all_ask_ratings')) await changeSetting({ companyId: row.companyId }, 'userRating', 'enabled');
  else if (row.flag('csat_survey_enabled'))
    row.change('it asked for ratings, and not every inbox did. Turn them on for all in the settings');
}

const fromInboxes = (source: Source) =>
  ({
    into: 'connections',
    needs: ['id', 'name', 'channel_type'],
    joins: {
      ...joinsForTexts(source),
      ...(source.has('inboxes', 'csat_survey_enabled') && { all_ask_ratings: ALL_ASK_RATINGS }),
    },
    refers: { id: 'inboxes' },
    isOneByOne: true,
    async afterInsert(rows) {
      for (const row of rows.filter(({ fields }) => fields)) {
        await query(sql`
          INSERT INTO connection_queues (company_id, connection_id, queue_id)
          VALUES (${row.companyId}, ${row.fields?.id}, ${row.parent('id').id})`);
        await keepRatings(row);
      }
    },
  }) satisfies Partial<Mapping>;

export const connectionsOf = (source: Source, inboxes: Inboxes): Mapping => ({
  ...OWN_CONNECTIONS,
  ...fromInboxes(source),
  convert(row) {
    const inbox = inboxes.get(row.count('id'));
    return inbox?.channel && connectionOf(row, inbox, inbox.channel);
  },
  settle: startTimers,
});

export const instagramOfPages = (source: Source, inboxes: Inboxes): Mapping => ({
  ...INSTAGRAM_OF_PAGES,
  ...fromInboxes(source),
  convert(row) {
    const page = inboxes.get(row.count('id'));
    if (
      page?.channel !== 'messenger' ||
      !page.settings.text('instagram_id') ||
      instagramInboxOf(inboxes, page)
    )
      return undefined;
    return connectionOf(row, page, 'instagram', `${row.text('name')} (Instagram)`);
  },
});
