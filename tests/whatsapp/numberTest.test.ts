import { createECDH, randomBytes } from 'node:crypto';
import { isPresentStep, testSteps, VERSION } from '@balcao/contracts';
import { Message, MINUTE, query, sql } from '@balcao/core';
import request from 'supertest';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { givenShop, signIn, until } from '../support/given.ts';
import { probe } from '../support/media.ts';
import { mediaToolsOf } from '../support/mediaTools.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';
import { secondPhoneOf } from '../support/secondPhone.ts';

const METRICS_TOKEN = 'a-token-for-prometheus';
const PAYMENT = { message: { requestPaymentMessage: { currencyCodeIso4217: 'BRL' } } };
const product = await startProduct({ settings: { METRICS_TOKEN, OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const { whatsapp } = product;
afterEach(product.clock.reset);

async function givenTest(fields = {}) {
  const shop = await givenShop(product, { greetingMessage: 'Bem-vindo', ...fields });
  await shop.admin.put('/settings/sendGreetingMessageOneQueues', { value: 'enabled' });
  const path = `/whatsapp/${shop.line.id}/test`;
  const { code, link } = await shop.admin.post(path);
  const phone = secondPhoneOf(product, shop);
  const show = () => shop.admin.get(path);
  const resultOf = async (wanted) => (await show()).test.steps.find(({ step }) => step === wanted);
  const reach = (step, state) => until(async () => (await resultOf(step)).state === state);
  const answer = (step, outcome) => shop.admin.put(path, { step, outcome });

  /** Does all that is asked, and says yes to each question, until that step is the present one or the test ends. */
  async function goTo(last?: string) {
    const done = new Set();
    await until(async () => {
      const present = (await show()).test.steps.find(isPresentStep);
      if (!present || present.step === last) return true;
      if (present.state === 'asking') await answer(present.step, 'passed');
      else if (!done.has(present.step)) await phone.does[present.step]?.(code);
      done.add(present.step);
      return false;
    });
  }
  return { ...shop, shop, path, code, link, phone, show, resultOf, reach, answer, goTo };
}

async function setFaults(number, faults) {
  await whatsapp.setFaults({ number, ...faults });
  onTestFinished(() => whatsapp.setFaults({ number }));
}

describe.each([
  ['baileys', false],
  ['cloudApi', true],
])('on %s', (channel, isOfficial) => {
  it('passes each step both ways, wakes nothing, and reports nothing personal', async () => {
    const { admin, shop, line, code, link, phone, show, goTo } = await givenTest({ isOfficial });
    const [receiver, pushService] = [await startReceiver(), await startReceiver()];
    await admin.post('/webhooks', { url: receiver.url, topics: ['message', 'ticket'] });
    const browser = createECDH('prime256v1');
    const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    await admin.put('/push/subscription', { endpoint: pushService.url, keys });
    expect(link).toBe(`https://wa.me/${line.number}?text=${code}`);
    await goTo();

    const { test, report } = await show();
    expect(test.ending).toBe('finished');
    expect(test.steps).toMatchObject(
      testSteps.map((step) =>
        isOfficial && step === 'editOut'
          ? { step, state: 'notApplicable', reason: 'ERR_CLOUD_CANNOT_CHANGE' }
          : { step, state: 'passed', reason: null },
      ),
    );
    await expect
      .poll(() => whatsapp.received(phone.number))
      .toMatchObject([
        { text: expect.stringContaining(isOfficial ? 'seu código chegou' : 'foi editado') },
        { kind: 'image' },
        { media: { ptt: true } },
      ]);
    const [, image, voiceNote] = whatsapp.received(phone.number);
    const { bytesOnPhone } = mediaToolsOf(product, shop);
    expect(probe(await bytesOnPhone(image))).toMatchObject({ codec: 'png' });
    expect(probe(await bytesOnPhone(voiceNote))).toEqual({ format: 'ogg', codec: 'opus', seconds: 2 });
    await expect.poll(() => phone.chat()[0].status).toBe('read');

    expect(report).toContain(`Balcão: ${VERSION}\n`);
    expect(report).toMatch(/^Baileys: \d+\.\d+/m);
    expect(report).toMatch(isOfficial ? /^WhatsApp Web: /m : /^WhatsApp Web: 2\.3000\.\d+, as given on /m);
    expect(report).toContain(`Channel: ${channel}\n`);
    expect(report).toMatch(/^voiceOut +passed +\d+\.\d s$/m);
    const personal = [line.number.slice(-8), phone.number.slice(-8), line.name, code, 'token-'];
    for (const text of [...personal, 'Zuleica', 'Ester', 'Empresa', 'segredo', 'Minha casa'])
      expect(report).not.toContain(text);

    // A customer does wake them all, and is the first to.
    expect(await phone.tickets()).toMatchObject([{ status: 'closed', unreadMessages: 0 }]);
    const customer = shop.customer('Caio');
    await customer.write('Oi');
    await expect.poll(customer.inbox).toEqual(['Bem-vindo']);
    await until(() => receiver.requests.some(({ body }) => body.includes('Bem-vindo')));
    await until(() => pushService.requests.length > 0);
    expect(receiver.requests.filter(({ body }) => body.includes(phone.number))).toEqual([]);
    expect(pushService.requests).toHaveLength(1);
    expect(await query(sql`SELECT FROM rounds WHERE company_id = ${shop.companyId}`)).toHaveLength(1);
  });

  it('fails a text that WhatsApp refuses, and leaves out the steps that need it', async () => {
    const { phone, show, goTo } = await givenTest({ isOfficial });
    await setFaults(phone.number, { refuseWith: 403 });
    await goTo();
    const { test, report } = await show();
    expect(test.steps.slice(0, 4)).toMatchObject([
      { state: 'passed' },
      { state: 'failed', reason: 'ERR_SENDING_WAPP_MSG' },
      { state: 'skipped', reason: 'ERR_TEST_NO_TEXT' },
      { state: 'skipped', reason: 'ERR_TEST_NO_TEXT' },
    ]);
    expect(report).toMatch(/^pictureOut +failed .* ERR_SENDING_WAPP_MSG$/m);
  });
});

it('takes the code however it is typed, and nothing else, from one phone only', async () => {
  const { shop, code, phone, resultOf, reach } = await givenTest();
  const [curious, late] = [shop.customer(), shop.customer()];
  expect(await curious.write(`O que é ${code}?`)).toMatchObject({ status: 'pending' });
  expect(await resultOf('textIn')).toMatchObject({ state: 'waiting' });
  await phone.send(` ${code.toLowerCase().replace('-', ' ')}.`);
  await reach('textOut', 'asking');
  expect(await late.write(code)).toMatchObject({ status: 'pending' });
  await expect.poll(late.inbox).toEqual(['Bem-vindo']);
});

it('leaves a conversation that the second phone already has where it is', async () => {
  const { shop, phone, goTo, show } = await givenTest();
  const ticket = await phone.write('Tem a azul?');
  await until(() => phone.inbox().length > 0);
  await goTo('readIn');
  await phone.send('E a preta?');
  await expect.poll(() => shop.textsIn(ticket)).toEqual(['Tem a azul?', 'Bem-vindo', 'E a preta?']);
  expect((await show()).test.steps[0]).toMatchObject({ state: 'passed' });
});

it('takes a code that could not be decrypted at first', async () => {
  const { code, phone, reach } = await givenTest({ greetingMessage: '' });
  await phone.write(code, { garbled: true });
  await whatsapp.heal(phone.number);
  await reach('textOut', 'asking');
  expect(await phone.tickets()).toMatchObject([{ status: 'closed' }]);
});

it('says what was seen of each step that fails, and counts the unsupported kinds', async () => {
  const { shop, phone, show, resultOf, reach, answer, goTo } = await givenTest();
  await shop.customer().write(undefined, PAYMENT);
  await goTo('editIn');
  await phone.send(undefined, PAYMENT);
  await reach('editOut', 'asking');
  await answer('editOut', 'failed');
  await setFaults(phone.number, { media: 500 });
  await phone.does.pictureIn();
  await until(async () => (await phone.tickets())[0].lastMessageType === 'image');
  await answer('pictureIn', 'failed');
  await answer('pictureOut', 'skipped');
  await phone.write('Alô', { garbled: true });
  await answer('voiceIn', 'failed');

  expect(await Promise.all(testSteps.slice(5, 10).map(resultOf))).toMatchObject([
    { state: 'failed', reason: 'ERR_TEST_UNSUPPORTED' },
    { state: 'failed', reason: 'ERR_TEST_NOT_SHOWN' },
    { state: 'failed', reason: 'ERR_WAPP_DOWNLOAD_MEDIA' },
    { state: 'skipped', reason: null },
    { state: 'failed', reason: 'ERR_TEST_UNDECRYPTED' },
  ]);
  const other = await givenShop(product);
  await other.customer().write(undefined, PAYMENT);
  expect((await show()).report).toMatch(/Unsupported messages:\n {2}requestPaymentMessage: 2$/);
  const { text } = await request(product.url).get('/metrics').auth(METRICS_TOKEN, { type: 'bearer' });
  expect(text).toContain('balcao_unsupported_messages{kind="requestPaymentMessage"} 3');
});

it('does not pass an edit that could not be opened', async () => {
  const { line, resultOf, goTo } = await givenTest();
  await goTo('editIn');
  await Message.update({ raw: null }, { where: { connectionId: line.id, fromMe: false } });
  await goTo('editOut');
  expect(await resultOf('editIn')).toMatchObject({ state: 'failed', reason: 'ERR_TEST_UNDECRYPTED' });
});

it('says so at once when the server has no ffmpeg for a voice note', async () => {
  const { resultOf, goTo } = await givenTest();
  vi.stubEnv('PATH', product.environment.DATA_DIR);
  onTestFinished(() => void vi.unstubAllEnvs());
  await goTo();
  expect(await resultOf('voiceOut')).toMatchObject({ state: 'failed', reason: 'ERR_FFMPEG_MISSING' });
});

it('fails a step whose time runs out, and ends a test that is forgotten', async () => {
  const [unstarted, { admin, phone, show, resultOf, reach, goTo }] = [await givenTest(), await givenTest()];
  await goTo('readIn');
  product.clock.advance(4 * MINUTE);
  await reach('readOut', 'asking');
  expect(await resultOf('readIn')).toMatchObject({ state: 'failed', reason: 'ERR_TEST_NOT_ARRIVED' });
  expect(await unstarted.resultOf('textIn')).toMatchObject({ state: 'waiting' });

  product.clock.advance(7 * MINUTE);
  await unstarted.reach('textIn', 'failed');
  expect((await unstarted.show()).test.ending).toBe('stopped');

  product.clock.advance(9 * MINUTE);
  Object.assign(admin, await signIn(product, admin.email));
  await reach('readOut', 'notRun');
  expect((await show()).test.ending).toBe('expired');
  expect(await phone.write('Oi')).toMatchObject({ status: 'pending' });
});

it('blames a number that has dropped, and sends nothing late after it is stopped', async () => {
  const { admin, line, path, phone, resultOf, answer, goTo } = await givenTest({ greetingMessage: '' });
  await goTo('pictureIn');
  await until(() => phone.inbox()[0].includes('editado'));
  await setFaults(line.number, { offline: true });
  await until(async () => (await admin.get(`/whatsapp/${line.id}`)).status === 'TIMEOUT');
  await answer('pictureIn', 'failed');
  expect(await resultOf('pictureIn')).toMatchObject({ reason: 'ERR_WAPP_NOT_INITIALIZED' });
  expect(await admin.delete(path)).toMatchObject({ ending: 'stopped' });
  expect((await admin.attempt('POST', path)).body.error).toBe('ERR_WAPP_NOT_INITIALIZED');
  expect(await query(sql`SELECT FROM outbox WHERE connection_id = ${line.id} AND amendment IS NULL`)).toEqual(
    [],
  );
});

it('runs one test at a time, refuses answers out of turn, and is audited', async () => {
  const { admin, agent, line, path, code } = await givenTest();
  expect(await admin.post(path)).toMatchObject({ code });
  expect(await agent.outcome('GET', path)).toBe('403 ERR_NO_PERMISSION');
  const answer = (step) => admin.outcome('PUT', path, { step, outcome: 'passed' });
  expect(await answer('textIn')).toBe('409 ERR_TEST_NOT_ASKING');
  expect(await answer('voiceOut')).toBe('409 ERR_TEST_OTHER_STEP');
  await admin.delete(path);
  expect(await answer('textIn')).toBe('409 ERR_TEST_NOT_RUNNING');

  const [one, other] = await Promise.all([admin.post(path), admin.post(path)]);
  expect(one.code).toBe(other.code);
  expect(one.code).not.toBe(code);
  const { records } = await admin.get('/audit');
  for (const action of ['numberTests.start', 'numberTests.stop'])
    expect(records).toContainEqual(expect.objectContaining({ action, subject: line.name }));
  expect(JSON.stringify(records)).not.toContain(code);
  await admin.delete(`/whatsapp/${line.id}`);
});
