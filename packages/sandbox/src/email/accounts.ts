import { EventEmitter } from 'node:events';
import { CallError } from '../whatsapp/index.ts';

export const DEMO_MAILBOX = { address: 'contato@duasrodas.test', password: 'sandbox' };

export const smtpFaults = ['noSignIn', 'busy', 'cutAfterData'] as const;

export interface MailAccount {
  address: string;
  password: string;
  /** A mail's UID is its place, from 1. */
  inbox: { source: Buffer; arrivedAt: Date }[];
  /** In place of `inbox`, where a real IMAP server holds the mail. */
  deliver?: (source: Buffer) => Promise<unknown>;
  smtpFault?: (typeof smtpFaults)[number];
  accessTokens: Set<string>;
}

/** The provider's mailboxes, kept in memory. */
export class MailAccounts extends EventEmitter<{ mail: [MailAccount] }> {
  readonly #all = new Map<string, MailAccount>();

  constructor() {
    super();
    this.setMaxListeners(0);
    this.add(DEMO_MAILBOX);
  }

  add(given: Pick<MailAccount, 'address' | 'password' | 'deliver'>): MailAccount {
    const account = { ...given, inbox: [], accessTokens: new Set<string>() };
    this.#all.set(account.address, account);
    return account;
  }

  get(address = DEMO_MAILBOX.address): MailAccount {
    const account = this.#all.get(address);
    if (!account) throw new CallError(404, `There is no mailbox ${address}`);
    return account;
  }

  signIn(user = '', { password, token }: { password?: string; token?: string }): MailAccount | undefined {
    const account = this.#all.get(user);
    return (token ? account?.accessTokens.has(token) : account?.password === password) ? account : undefined;
  }

  async deliver(account: MailAccount, source: Buffer): Promise<void> {
    if (account.deliver) return void (await account.deliver(source));
    account.inbox.push({ source, arrivedAt: new Date() });
    this.emit('mail', account);
  }
}
