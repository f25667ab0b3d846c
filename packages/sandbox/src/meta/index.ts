import { EventEmitter } from 'node:events';
import type { SocialChannel } from '@balcao/contracts';
import { Router } from 'express';
import type { z } from 'zod';
import type { FakeService, ServiceOptions } from '../channels/index.ts';
import { parse } from '../whatsapp/calls.ts';
import { addAccount, addDemoAccounts, findAccount } from './accounts.ts';
import { calls } from './calls.ts';
import * as customers from './customers.ts';
import { fileRoutes } from './files.ts';
import { graphRoutes, VERSION } from './graphRoutes.ts';
import { openState, type Account, type State } from './state.ts';
import { BATCH, deliverWebhooks, shakeHands, type Delivery } from './webhooks.ts';

export { DEMO_ACCOUNTS } from './accounts.ts';
export { storyUrl } from './files.ts';

function nextDelivery(state: State, account: Account): Delivery | undefined {
  const { channel, webhookUrl: url, appSecret, faults } = account;
  const queue = state.queue(account);
  const batch = queue.first(BATCH);
  if (!url || faults.holdWebhooks || batch.length === 0) return undefined;
  return {
    url,
    appSecret,
    content: {
      object: channel === 'instagram' ? 'instagram' : 'page',
      entry: batch.map(({ entry }) => entry),
    },
    onDelivered: () => batch.forEach(({ key }) => queue.delete(key)),
  };
}

/** Instagram's and Messenger's servers. */
export function startMeta({ url, dataDir, onChange }: ServiceOptions) {
  const state = openState(url, dataDir);
  addDemoAccounts(state, process.env.SANDBOX_PORT && process.env.PORT);
  const { look, stop } = deliverWebhooks(
    () => (state.isOpen() ? state.accounts.all().map((account) => [account.id, account]) : []),
    (account: Account) => nextDelivery(state, account),
  );
  const events = new EventEmitter().on('change', look).on('change', onChange);

  const checked =
    <Schema extends z.ZodType, Result>(
      schema: Schema,
      act: (state: State, call: z.output<Schema>) => Result,
    ) =>
    (input: unknown): Result => {
      const result = act(state, parse(schema, input));
      events.emit('change');
      return result;
    };
  const change = (id: string, fields: Partial<Account>) =>
    state.accounts.set(id, { ...findAccount(state, id), ...fields });

  /** Each is also `POST /meta/{name}`. */
  const actions = {
    send: checked(calls.send, customers.send),
    comment: checked(calls.comment, customers.comment),
    type: checked(calls.type, customers.type),
    react: checked(calls.react, customers.react),
    edit: checked(calls.edit, customers.edit),
    unsend: checked(calls.unsend, customers.unsend),
    read: checked(calls.read, customers.read),
    account: checked(calls.account, (_, { channel, name }) => addAccount(state, channel, name)),
    webhook: checked(calls.webhook, async (_, { accountId, url: webhookUrl, verifyToken }) => {
      await shakeHands(webhookUrl, verifyToken);
      change(accountId, { webhookUrl });
    }),
    faults: checked(calls.faults, (_, { accountId, ...faults }) => {
      change(accountId, { faults });
      events.emit(`faults ${accountId}`);
    }),
  };

  const routes = Router().use(fileRoutes(state));
  for (const channel of ['instagram', 'messenger'] as const)
    routes.use(`/${channel}`, graphRoutes(state, channel, events));
  for (const [name, act] of Object.entries(actions))
    routes.post(`/meta/${name}`, async ({ body }, response) => void response.json((await act(body)) ?? {}));

  const received = (channel: SocialChannel, customer: string) => state.shownTo(channel, customer).all();
  const side = (channel: SocialChannel) => ({
    send: actions.send,
    received: (customer: string) => received(channel, customer),
  });

  const service = {
    channels: { instagram: side('instagram'), messenger: side('messenger') },
    routes,
    settings: { INSTAGRAM_URL: `${url}/instagram/${VERSION}`, MESSENGER_URL: `${url}/messenger/${VERSION}` },
    close() {
      stop();
      state.close();
    },
  } satisfies FakeService;
  return Promise.resolve({ ...service, ...actions, received, state });
}
