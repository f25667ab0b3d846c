import type { Connection, MailboxSettings } from '@balcao/contracts';

const BLANK: MailboxSettings = {
  address: '',
  provider: 'other',
  senderName: '',
  user: '',
  imapHost: '',
  imapPort: 993,
  smtpHost: '',
  smtpPort: 465,
  isUnencrypted: false,
  checkedBy: '',
  usesOAuth: false,
  clientId: '',
  tenant: '',
};

export function draftOf({ email }: Partial<Connection>) {
  const settings = Object.entries(BLANK).map(([name, blank]) => [
    name,
    email?.[name as keyof MailboxSettings] ?? blank,
  ]);
  return { email: { ...(Object.fromEntries(settings) as MailboxSettings), password: '', clientSecret: '' } };
}

export type MailboxValues = ReturnType<typeof draftOf> & { channel: string };
