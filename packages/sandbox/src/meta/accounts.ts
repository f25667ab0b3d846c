import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { SocialChannel } from '@balcao/contracts';
import { CallError } from '../whatsapp/CallError.ts';
import type { Account, State } from './state.ts';

export const DEMO_ACCOUNTS = {
  instagram: {
    id: '17841400000000001',
    name: 'duasrodasmotos',
    accessToken: 'IGAAsandbox',
    appSecret: 'sandbox-instagram',
    customer: { id: '900000000000001', name: 'Tainá Borges' },
  },
  messenger: {
    id: '104000000000001',
    name: 'Duas Rodas Motos',
    accessToken: 'EAAsandbox',
    appSecret: 'sandbox-messenger',
    customer: { id: '900000000000002', name: 'Wagner Siqueira' },
  },
};

export const newToken = (channel: SocialChannel) =>
  (channel === 'instagram' ? 'IGAA' : 'EAA') + randomBytes(24).toString('hex');

export const newMid = () => `m_${randomBytes(24).toString('base64url')}`;

export function addAccount(state: State, channel: SocialChannel, name = 'loja') {
  const id = String(randomInt(10 ** 13, 2 * 10 ** 14));
  const [accessToken, appSecret] = [newToken(channel), randomBytes(16).toString('hex')];
  state.accounts.set(id, {
    channel,
    id,
    name,
    appSecret,
    tokens: [accessToken],
    subscribedFields: [],
    faults: {},
  });
  return { accountId: id, accessToken, appSecret };
}

/** Their app is already set up, and calls the product that was started with the sandbox. */
export function addDemoAccounts(state: State, productPort?: string) {
  for (const channel of ['instagram', 'messenger'] as const) {
    const { id, name, accessToken, appSecret, customer } = DEMO_ACCOUNTS[channel];
    const known = state.accounts.get(id);
    const account = known ?? {
      channel,
      id,
      name,
      appSecret,
      tokens: [accessToken],
      subscribedFields: ['messages'],
      faults: {},
    };
    state.accounts.set(id, {
      ...account,
      ...(productPort && { webhookUrl: `http://127.0.0.1:${productPort}/api/meta/webhook` }),
    });
    if (!known) state.customers(account).set(customer.id, { name: customer.name, wroteAt: Date.now() });
  }
}

export function findAccount(state: State, id: string, channel?: SocialChannel): Account {
  const account = state.accounts.get(id);
  if (!account || account.channel !== (channel ?? account.channel))
    throw new CallError(404, `There is no account ${id}`);
  return account;
}

export const accountIn = (state: State, { channel, to }: { channel: SocialChannel; to?: string }) =>
  findAccount(state, to ?? DEMO_ACCOUNTS[channel].id, channel);

/** What the app has not subscribed to is never told. */
export function notify(state: State, account: Account, field: string, content: object) {
  if (!account.subscribedFields.includes(field)) return;
  const key = randomUUID();
  state.queue(account).set(key, { key, entry: { id: account.id, time: Date.now(), ...content } });
}

export function notifyOfChat(state: State, account: Account, field: string, customer: string, event: object) {
  const parties = { sender: { id: customer }, recipient: { id: account.id } };
  notify(state, account, field, { messaging: [{ ...parties, timestamp: Date.now(), ...event }] });
}

export function notifyOfEcho(state: State, account: Account, customer: string, message: object) {
  notifyOfChat(state, account, account.channel === 'instagram' ? 'messages' : 'message_echoes', customer, {
    sender: { id: account.id },
    recipient: { id: customer },
    message: { ...message, is_echo: true },
  });
}
