import { afterAll, beforeAll, vi } from 'vitest';
import { type Sandbox, startSandbox } from '../index.ts';
import { logIn, pairKeys } from './linkedDevice.ts';

export const SHOP = '5511900001111';

let customers = 0;
export const newCustomer = () => `55119777${String(++customers).padStart(4, '0')}1`;

export const jidOf = (number: string) => `${number}@s.whatsapp.net`;

export const until = <Value>(find: () => Value) => vi.waitUntil(find, { timeout: 20_000, interval: 5 });

/** A sandbox with one number paired and online, for the tests of a file. */
export function useShop() {
  const shop = {
    sandbox: {} as Sandbox,
    client: {} as Awaited<ReturnType<typeof logIn>>,
    get whatsapp() {
      return shop.sandbox.whatsapp;
    },
    /** The decrypted message that the linked device gets under this id. */
    arrival: ({ id }: { id: string }) =>
      until(() => shop.client.messages.find(({ key, message }) => key.id === id && message)),
    onPhone: (number: string, id?: string | null) =>
      until(() => shop.whatsapp.received(number).find((message) => message.id === id)),
    async post(path: string, body: unknown) {
      const headers = { 'content-type': 'application/json' };
      const request = { method: 'POST', headers, body: JSON.stringify(body) };
      const response = await fetch(shop.sandbox.url + path, request);
      return { status: response.status, body: await response.json() };
    },
    get: async (path: string) => (await fetch(shop.sandbox.url + path)).json(),
  };
  beforeAll(async () => {
    shop.sandbox = await startSandbox();
    shop.client = await logIn(shop.sandbox, await pairKeys(shop.sandbox, SHOP));
  }, 60_000);
  afterAll(() => shop.sandbox.close());
  return shop;
}
