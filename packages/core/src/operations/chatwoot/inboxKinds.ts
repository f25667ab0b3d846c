import type { ChannelName } from '@balcao/contracts';
import { Cells, stepOf, type Row, type Source } from '../moveIn/index.ts';

/** By `channel_type`, the table that holds the rest of an inbox. */
export const CHANNEL_TABLES = {
  'Channel::Api': 'channel_api',
  'Channel::Email': 'channel_email',
  'Channel::FacebookPage': 'channel_facebook_pages',
  'Channel::Instagram': 'channel_instagram',
  'Channel::Telegram': 'channel_telegram',
  'Channel::TwilioSms': 'channel_twilio_sms',
  'Channel::WebWidget': 'channel_web_widgets',
  'Channel::Whatsapp': 'channel_whatsapp',
};

const SAME_CHANNELS: Record<string, ChannelName> = {
  'Channel::Email': 'email',
  'Channel::FacebookPage': 'messenger',
  'Channel::Instagram': 'instagram',
  'Channel::Telegram': 'telegram',
  'Channel::WebWidget': 'siteChat',
};

/** Meta itself, and 360dialog. Forks add providers that pair a phone. */
const OFFICIAL_PROVIDERS = ['whatsapp_cloud', 'default', ''];
const TWILIO_WHATSAPP = 1;
/** Evolution's and WAHA's. */
const BRIDGE_WEBHOOK = /\/(chatwoot\/webhook|webhooks\/chatwoot)\//;

/** Other bridges show by their ids: of a message, or of most who have written. */
const HAS_WHATSAPP_IDS = `CASE WHEN t.channel_type = 'Channel::Api' THEN
  EXISTS (SELECT FROM messages WHERE inbox_id = t.id AND source_id LIKE 'WAID:%') OR (
    SELECT avg((concat(identifier, ' ', source_id) ~ '@(s[.]whatsapp[.]net|c[.]us|g[.]us|lid)( |$)')::integer) > 0.5
    FROM contact_inboxes JOIN contacts ON contacts.id = contact_id WHERE inbox_id = t.id) END`;

export interface Inbox {
  id: number;
  accountId: number;
  type: string;
  /** Ours. Without one, only its history comes. */
  channel?: ChannelName;
  /** An API inbox that a program fills from a paired phone. */
  isBridge: boolean;
  /** Its row of the channel's table. */
  settings: Cells;
}

export type Inboxes = Map<number, Inbox>;

function channelOf(type: string, settings: Cells): ChannelName | undefined {
  if (type === 'Channel::Whatsapp')
    return OFFICIAL_PROVIDERS.includes(settings.text('provider')) ? 'cloudApi' : 'baileys';
  if (type === 'Channel::TwilioSms')
    return settings.count('medium') === TWILIO_WHATSAPP ? 'cloudApi' : undefined;
  return SAME_CHANNELS[type];
}

export async function surveyInboxes(source: Source): Promise<Inboxes> {
  source.assertReadable(Object.values(CHANNEL_TABLES));
  const rowsOfChannel = Object.entries(CHANNEL_TABLES)
    .filter(([, table]) => source.has(table))
    .map(
      ([type, table]) =>
        `(SELECT row_to_json(c) FROM ${table} AS c WHERE t.channel_type = '${type}' AND id = t.channel_id)`,
    );
  const joins = {
    settings: `coalesce(${[...rowsOfChannel, 'NULL'].join()})`,
    has_whatsapp_ids: HAS_WHATSAPP_IDS,
  };

  const inboxes = (await source.readWhole('inboxes', joins)).map((values): Inbox => {
    const row = new Cells(values);
    const [type, settings] = [row.text('channel_type'), row.part('settings')];
    const isBridge = row.flag('has_whatsapp_ids') || BRIDGE_WEBHOOK.test(settings.text('webhook_url'));
    const channel = isBridge ? 'baileys' : channelOf(type, settings);
    return { id: row.count('id'), accountId: row.count('account_id'), type, channel, isBridge, settings };
  });
  return new Map(inboxes.map((inbox) => [inbox.id, inbox]));
}

export const OWN_CONNECTIONS = { table: 'inboxes', pass: 'connections' };
/** A Facebook page's inbox also holds the conversations of its Instagram account. */
export const INSTAGRAM_OF_PAGES = { table: 'inboxes', pass: 'instagram' };

/** The inbox of its own that a page's Instagram account has been given since. */
export const instagramInboxOf = (inboxes: Inboxes, page: Inbox): Inbox | undefined =>
  inboxes
    .values()
    .find(
      ({ channel, accountId, settings }) =>
        channel === 'instagram' &&
        accountId === page.accountId &&
        settings.text('instagram_id') === page.settings.text('instagram_id'),
    );

export interface Destination {
  channel: ChannelName;
  connectionId: number;
}

export function destinationOf(
  row: Row,
  inboxes: Inboxes,
  inbox: Inbox,
  isInstagram: boolean,
): Destination | undefined {
  const { id, channel, settings } = inbox;
  if (channel !== 'messenger' || !isInstagram)
    return channel && { channel, connectionId: row.idIn(stepOf(OWN_CONNECTIONS), id) };
  if (!settings.text('instagram_id')) return undefined;
  const own = instagramInboxOf(inboxes, inbox);
  const connectionId = own
    ? row.idIn(stepOf(OWN_CONNECTIONS), own.id)
    : row.idIn(stepOf(INSTAGRAM_OF_PAGES), id);
  return { channel: 'instagram', connectionId };
}
