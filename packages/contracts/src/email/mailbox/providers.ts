import type { MailProviderName } from './providerNames.ts';

export interface MailProvider {
  label: string;
  imapHost: string;
  smtpHost: string;
  smtpPort: number;
  /** Its own, by which an address tells the provider. */
  domains: string[];
  /** The name with which it heads its `Authentication-Results`, where it is known to add one to every mail. */
  checkedBy?: string;
  /** It files what is sent through it. */
  keepsSent?: boolean;
}

type Known = Exclude<MailProviderName, 'other'>;

export const mailProviders: Record<Known, MailProvider> = {
  google: {
    label: 'Gmail, Google Workspace',
    imapHost: 'imap.gmail.com',
    smtpHost: 'smtp.gmail.com',
    smtpPort: 465,
    domains: ['gmail.com', 'googlemail.com'],
    checkedBy: 'mx.google.com',
    keepsSent: true,
  },
  microsoft: {
    label: 'Outlook, Microsoft 365',
    imapHost: 'outlook.office365.com',
    smtpHost: 'smtp.office365.com',
    smtpPort: 587,
    domains: ['outlook.com', 'outlook.com.br', 'hotmail.com', 'hotmail.com.br', 'live.com', 'msn.com'],
    checkedBy: 'mx.microsoft.com',
    keepsSent: true,
  },
  yahoo: {
    label: 'Yahoo',
    imapHost: 'imap.mail.yahoo.com',
    smtpHost: 'smtp.mail.yahoo.com',
    smtpPort: 465,
    domains: ['yahoo.com', 'yahoo.com.br', 'ymail.com'],
    checkedBy: 'yahoo.com',
    keepsSent: true,
  },
  zoho: {
    label: 'Zoho Mail',
    imapHost: 'imap.zoho.com',
    smtpHost: 'smtp.zoho.com',
    smtpPort: 465,
    domains: ['zohomail.com', 'zoho.com'],
    checkedBy: 'mx.zohomail.com',
    keepsSent: true,
  },
  hostinger: {
    label: 'Hostinger',
    imapHost: 'imap.hostinger.com',
    smtpHost: 'smtp.hostinger.com',
    smtpPort: 465,
    domains: [],
  },
  locaweb: {
    label: 'Locaweb',
    imapHost: 'email-ssl.com.br',
    smtpHost: 'email-ssl.com.br',
    smtpPort: 465,
    domains: [],
  },
  titan: {
    label: 'Titan, HostGator',
    imapHost: 'imap.titan.email',
    smtpHost: 'smtp.titan.email',
    smtpPort: 465,
    domains: [],
  },
  uol: {
    label: 'UOL',
    imapHost: 'imap.uol.com.br',
    smtpHost: 'smtps.uol.com.br',
    smtpPort: 587,
    domains: ['uol.com.br'],
  },
};

export const providerOfAddress = (address: string): Known | undefined =>
  (Object.keys(mailProviders) as Known[]).find((name) =>
    mailProviders[name].domains.includes(address.trim().toLowerCase().split('@')[1] ?? ''),
  );

/** Microsoft takes no passwords, and only Google leaves the choice. */
export const signsInWithOAuth = ({
  provider,
  usesOAuth,
}: {
  provider?: string;
  usesOAuth?: boolean;
}): boolean => provider === 'microsoft' || (provider === 'google' && usesOAuth === true);
