import {
  mailProviderNames,
  mailProviders,
  providerOfAddress,
  type ChannelName,
  type SocialChannel,
} from '@balcao/contracts';
import type { Connection } from '../../../channels/connections/index.ts';
import { importedSocialAccount } from '../../../meta/index.ts';
import { newSiteChatKey, readSite } from '../../../siteChat/index.ts';
import type { Cells, Row } from '../../moveIn/index.ts';
import { emailIn } from '../addresses.ts';

// No token or password comes: with one, Balcão could start taking messages that Chatwoot is still taking.

function mailboxOf(channel: Cells) {
  const [address = '', imapHost] = [
    emailIn(channel.text('email')),
    channel.text('imap_address').trim().toLowerCase(),
  ];
  const signsInAt = mailProviderNames.find((name) => name === channel.text('provider'));
  const hostedAt = Object.entries(mailProviders).find(([, provider]) => provider.imapHost === imapHost)?.[0];
  const user = channel.text('imap_login').trim();
  return {
    address,
    provider: signsInAt ?? hostedAt ?? (imapHost ? undefined : providerOfAddress(address)) ?? 'other',
    user: user.toLowerCase() === address ? '' : user,
    imapHost,
    imapPort: channel.count('imap_port') || undefined,
    smtpHost: channel.text('smtp_address').trim().toLowerCase(),
    smtpPort: channel.count('smtp_port') || undefined,
  };
}

export function checksSenders(channel: Cells): boolean {
  const { provider } = mailboxOf(channel);
  return Object.entries(mailProviders).some(([name, { checkedBy }]) => name === provider && checkedBy);
}

function siteChatOf(channel: Cells, row: Row) {
  const sites = (channel.text('allowed_domains').trim() || channel.text('website_url'))
    .split(/[\s,]+/)
    .flatMap((site) => {
      try {
        return site ? readSite(site) : [];
      } catch {
        row.change('one of its sites cannot be read, and was dropped');
        return [];
      }
    });
  const form = channel.flag('pre_chat_form_enabled')
    ? channel.part('pre_chat_form_options').parts('pre_chat_fields')
    : [];
  const asks = (name: string) => form.some((field) => field.text('name') === name && field.flag('enabled'));
  const welcome = [channel.text('welcome_title'), channel.text('welcome_tagline')].filter(Boolean).join('\n');
  return {
    key: newSiteChatKey(),
    sites: [...new Set(sites)],
    welcome: welcome.slice(0, 300).toWellFormed(),
    asksName: asks('fullName'),
    asksEmail: asks('emailAddress'),
    asksPhone: asks('phoneNumber'),
  };
}

function officialAccountOf(channel: Cells) {
  const given = channel.part('provider_config');
  return {
    phoneNumberId: given.text('phone_number_id'),
    businessAccountId: given.text('business_account_id'),
  };
}

interface OnChannel {
  /** What its connection stores, from the inbox's row of the channel's table. */
  settingsOf?: (channel: Cells, row: Row) => Connection['settings'];
  nextStep: string;
}

const atMeta = (name: SocialChannel, column: string): OnChannel => ({
  settingsOf: (channel) => importedSocialAccount(name, { accountId: channel.text(column), accessToken: '' }),
  nextStep: "give Meta's token and app secret, and point the app's webhook here",
});

export const ON_CHANNEL: Record<ChannelName, OnChannel> = {
  baileys: { nextStep: 'scan a new QR code, and unlink the old system on the phone' },
  cloudApi: {
    settingsOf: (channel) => ({ cloudApi: officialAccountOf(channel) }),
    nextStep: "give Meta's token and app secret, and point the app's webhook here",
  },
  email: {
    settingsOf: (channel) => ({ email: mailboxOf(channel) }),
    nextStep: "give the mailbox's password, or sign in to it",
  },
  instagram: atMeta('instagram', 'instagram_id'),
  messenger: atMeta('messenger', 'page_id'),
  siteChat: {
    settingsOf: (channel, row) => ({ siteChat: siteChatOf(channel, row) }),
    nextStep: "turn it on, and put its script tag in the place of Chatwoot's",
  },
  telegram: { nextStep: "give the bot's token, and let it remove Chatwoot's webhook" },
};
