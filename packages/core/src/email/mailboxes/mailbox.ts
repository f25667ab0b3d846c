import { mailProviders, signsInWithOAuth } from '@balcao/contracts';
import { Company } from '../../accounts/companies/index.ts';
import { openSecret, readLeasedConnection } from '../../channels/connections/index.ts';
import type { Lease } from '../../channels/transport/index.ts';
import { isAllowedHost } from '../../infra/http/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { storedMailboxOf, type StoredMailbox } from './settings.ts';

export interface MailServer {
  host: string;
  port: number;
  security: 'tls' | 'starttls' | 'none';
  /** The operator's, so it may be on a private network. */
  isStandIn?: boolean;
}

/** A connection's mailbox, as its adapter needs it. */
export interface Mailbox {
  address: string;
  senderName: string;
  user: string;
  password: string;
  usesOAuth: boolean;
  imap: MailServer;
  smtp: MailServer;
  /** Whose numbering its UIDs are. */
  store: string;
  /** The names that head an `Authentication-Results` which can be believed. */
  checkedBy: string[];
  keepsSent: boolean;
}

const TLS_PORTS = [993, 465];

function serverAt(host: string, port: number, isUnencrypted = false): MailServer {
  if (isUnencrypted && isAllowedHost(host, port)) return { host, port, security: 'none' };
  return { host, port, security: TLS_PORTS.includes(port) ? 'tls' : 'starttls' };
}

function standInAt(address: string | undefined): MailServer | undefined {
  const url = URL.parse(address ?? '');
  return url ? { host: url.hostname, port: Number(url.port), security: 'none', isStandIn: true } : undefined;
}

function serversOf({
  provider,
  imapHost,
  imapPort,
  smtpHost,
  smtpPort,
  isUnencrypted,
  checkedBy,
}: StoredMailbox) {
  if (provider === 'other')
    return {
      imap: serverAt(imapHost, imapPort, isUnencrypted),
      smtp: serverAt(smtpHost, smtpPort, isUnencrypted),
      checkedBy: checkedBy ? [checkedBy] : [],
      keepsSent: false,
    };
  const known = mailProviders[provider];
  const checker = known.checkedBy ?? checkedBy;
  return {
    imap: standInAt(config().MAILBOX_IMAP_URL) ?? serverAt(known.imapHost, 993),
    smtp: standInAt(config().MAILBOX_SMTP_URL) ?? serverAt(known.smtpHost, known.smtpPort),
    // Microsoft mostly leaves its name out.
    checkedBy: provider === 'microsoft' ? [checker, ''] : [checker].filter(Boolean),
    keepsSent: known.keepsSent ?? false,
  };
}

export async function readMailbox(lease: Lease): Promise<Mailbox> {
  const stored = storedMailboxOf(await readLeasedConnection(lease));
  const { address, provider, imapHost } = stored;
  const user = stored.user || address;
  return {
    ...serversOf(stored),
    address,
    user,
    senderName: stored.senderName || (await Company.findByPk(lease.companyId, { rejectOnEmpty: true })).name,
    password: openSecret(stored.sealedPassword),
    usesOAuth: signsInWithOAuth(stored),
    store: `${user} ${provider === 'other' ? imapHost : provider}`,
  };
}
