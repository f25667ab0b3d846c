import { afterAll, beforeAll, expect, it } from 'vitest';
import { startSandbox } from '../index.ts';
import { connect, logIn, pairKeys } from '../testing/linkedDevice.ts';
import { jidOf, newCustomer, until } from '../testing/shop.ts';

let sandbox, whatsapp;
beforeAll(async () => {
  sandbox = await startSandbox();
  whatsapp = sandbox.whatsapp;
});
afterAll(() => sandbox.close());

async function online() {
  const number = newCustomer();
  return { number, ...(await logIn(sandbox, await pairKeys(sandbox, number))) };
}

it('takes a number through going offline, refusal, a second socket and unlinking', async () => {
  const { number, auth, closed } = await online();
  expect([whatsapp.isPaired(number), whatsapp.isOnline(number)]).toEqual([true, true]);
  whatsapp.disconnect(number);
  expect(await closed).toBe(428);

  await whatsapp.setFaults({ number, offline: true });
  expect(await connect(sandbox, auth).closed).toBe(428);
  await whatsapp.setFaults({ number, refuseLoginWith: 403 });
  expect(await connect(sandbox, auth).closed).toBe(403);
  await whatsapp.setFaults({ number });

  const first = await logIn(sandbox, auth);
  const second = await logIn(sandbox, auth);
  expect(await first.closed).toBe(440);
  await whatsapp.logout(number);
  expect(await second.closed).toBe(401);
  expect(await connect(sandbox, auth).closed).toBe(401);
  expect([whatsapp.isPaired(number), whatsapp.isOnline(number)]).toEqual([false, false]);
});

it("replaces a number's device on a new scan, and honours the device's own logout", async () => {
  const { number, closed } = await online();
  const from = newCustomer();
  await whatsapp.send({ from, to: number, text: 'Antes' });
  const { socket, messages } = await logIn(sandbox, await pairKeys(sandbox, number));
  expect(await closed).toBe(401);
  await whatsapp.send({ from, to: number, text: 'Depois' });
  await until(() => messages.some(({ message }) => message?.conversation === 'Depois'));
  await socket.logout();
  await until(() => !whatsapp.isPaired(number));
});

it('refuses a QR code whose secret has been retired', async () => {
  const { socket, auth, qr } = connect(sandbox);
  const code = await qr;
  socket.ws.on('CB:notification,type:companion_reg_refresh', ({ attrs }) => {
    auth.creds.advSecretKey = Buffer.alloc(32, 1).toString('base64');
    void socket.sendNode({ tag: 'ack', attrs: { id: attrs.id, class: 'notification' } });
  });
  await whatsapp.refreshRegistration(code);
  await expect(whatsapp.pair({ qr: code, number: newCustomer() })).rejects.toThrow('scan a newer one');
});

it('starts a session with no pre-key left, and asks for more', async () => {
  const number = newCustomer();
  const auth = await pairKeys(sandbox, number);
  const { id } = await whatsapp.send({ from: newCustomer(), to: number, text: 'Cedo' });
  const receipts = [];
  whatsapp.events.on('receipt', (receipt) => receipts.push(receipt));
  const { socket, messages } = connect(sandbox, auth);
  const requests = [];
  socket.ws.on('CB:notification,type:encrypt', ({ content }) => requests.push(content[0].attrs.value));
  await until(() => messages.length && whatsapp.backlog(number) === 0);
  expect(messages[0].message.conversation).toBe('Cedo');
  expect(requests).toEqual(['0']);
  expect(receipts).toContainEqual({ number, id });
});

it('lets one linked device write to another', async () => {
  const [sender, addressee] = [await online(), await online()];
  await sender.socket.sendMessage(jidOf(addressee.number), { text: 'Oi, filial', linkPreview: null });
  const { key, message } = await until(() => addressee.messages[0]);
  expect([key.remoteJidAlt, message.extendedTextMessage.text]).toEqual([jidOf(sender.number), 'Oi, filial']);
});
