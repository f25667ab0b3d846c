import { DAY, HOUR, MINUTE } from '@balcao/core';
import { afterEach, describe, expect, it } from 'vitest';
import { givenCompany, newNumber, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp, clock } = product;
afterEach(clock.reset);

let revision = 1_900_000_000;
const nextVersion = () => `2.3000.${++revision}`;

async function givenUnpaired() {
  const { admin, ...company } = await givenCompany(product);
  const { id } = await admin.post('/whatsapp', { name: 'Loja' });
  const read = () => admin.get(`/whatsapp/${id}`);
  return { ...company, admin, id, read, qr: () => until(async () => (await read()).qrcode) };
}

async function givenPaired() {
  const { admin, connection } = await givenCompany(product);
  const { id, number } = await connection();
  return { admin, id, number, read: () => admin.get(`/whatsapp/${id}`) };
}

describe('the Web version', () => {
  it('is asked for before a pairing, so the bundled one is never refused', async () => {
    await whatsapp.setVersion({ minimum: nextVersion() });
    expect(await (await givenPaired()).read()).toMatchObject({ status: 'CONNECTED' });
    expect(whatsapp.versionRequests()).toBe(1);
  });

  it('is asked for again after a refusal, and the answer outlives the worker', async () => {
    const { read, number } = await givenPaired();
    const minimum = nextVersion();
    await whatsapp.setVersion({ minimum });
    whatsapp.disconnect(number);
    await until(() => whatsapp.isOnline(number));

    await product.worker.stop();
    await whatsapp.setVersion({ minimum, announced: null });
    clock.advance(2 * DAY);
    const asked = whatsapp.versionRequests();
    await product.worker.start();
    await until(() => whatsapp.isOnline(number));
    expect(whatsapp.versionRequests()).toBeGreaterThan(asked);
    clock.reset();
    await expect.poll(read).toMatchObject({ status: 'CONNECTED' });
  });

  it('has its own words when no newer one can be had, and a paired number keeps trying', async () => {
    const paired = await givenPaired();
    const minimum = nextVersion();
    await whatsapp.setVersion({ minimum, announced: null });
    whatsapp.disconnect(paired.number);
    const unpaired = await givenUnpaired();
    await expect.poll(paired.read).toMatchObject({ status: 'TIMEOUT', downReason: 'outdated' });
    await expect.poll(unpaired.read).toMatchObject({ status: 'DISCONNECTED', downReason: 'outdated' });

    await whatsapp.setVersion({ minimum });
    await expect.poll(paired.read).toMatchObject({ status: 'CONNECTED' });
  });
});

describe('a refusal', () => {
  it('for want of a passkey stops the pairing', async () => {
    const { read, qr } = await givenUnpaired();
    const number = newNumber();
    await whatsapp.setFaults({ number, passkey: true });
    await expect(whatsapp.pair({ qr: await qr(), number })).rejects.toThrow('passkey');
    await expect.poll(read).toMatchObject({ status: 'DISCONNECTED', downReason: 'passkey', qrcode: '' });
  });

  it.each([
    [403, 'locked'],
    [406, 'banned'],
  ])('with %i is final, also for the next worker', async (refuseLoginWith, downReason) => {
    const [{ read, number }, other] = [await givenPaired(), await givenPaired()];
    await whatsapp.setFaults({ number, refuseLoginWith });
    await expect.poll(read).toMatchObject({ status: 'DISCONNECTED', downReason });
    const logins = whatsapp.logins(number);
    await product.worker.stop();
    await product.worker.start();
    await expect.poll(other.read).toMatchObject({ status: 'CONNECTED' });
    expect(whatsapp.logins(number)).toBe(logins);
  });

  it('for a time is waited out, also by the next worker', async () => {
    const [{ admin, id, read, number }, other] = [await givenPaired(), await givenPaired()];
    await whatsapp.setFaults({ number, refuseLoginWith: 402, banSeconds: 3 * 3600 });
    await expect.poll(read).toMatchObject({ status: 'TIMEOUT', downReason: 'suspended' });
    const left = Date.parse((await read()).suspendedUntil) - clock.now().getTime();
    expect(Math.round(left / (10 * MINUTE))).toBe(18);

    const logins = whatsapp.logins(number);
    await whatsapp.setFaults({ number });
    await product.worker.stop();
    await product.worker.start();
    await expect.poll(other.read).toMatchObject({ status: 'CONNECTED' });
    expect([whatsapp.logins(number), (await read()).downReason]).toEqual([logins, 'suspended']);

    clock.advance(3 * HOUR);
    const later = await signIn(product, admin.email);
    await expect
      .poll(() => later.get(`/whatsapp/${id}`))
      .toMatchObject({ status: 'CONNECTED', suspendedUntil: null });
  });
});

describe('a pairing code', () => {
  it('pairs the number that it was asked for, as people write it', async () => {
    const { admin, id, read } = await givenUnpaired();
    const path = `/whatsapp/${id}/pairing-code`;
    const number = '5584988770101';
    const { code: stale } = await admin.post(path, { number });
    const { code } = await admin.post(path, { number: '(84) 98877-0101' });
    expect(code).toMatch(/^[A-Z\d]{8}$/);
    await expect(whatsapp.pair({ code, number: newNumber() })).rejects.toThrow('No connection has asked');
    await expect(whatsapp.pair({ code: stale, number })).rejects.toThrow('not the code');

    await whatsapp.pair({ code, number });
    await expect.poll(read).toMatchObject({ status: 'CONNECTED', number });
    await whatsapp.send({ from: newNumber(), to: number, text: 'Oi' });
    await expect.poll(() => admin.get('/tickets?status=pending')).toMatchObject({ count: 1 });
    expect(await admin.outcome('POST', path, { number })).toBe('409 ERR_WAPP_ALREADY_PAIRED');
    expect(await read()).toMatchObject({ status: 'CONNECTED' });
  });

  it('that is never typed leaves the QR code working, also after a restart', async () => {
    const { admin, id, read, qr } = await givenUnpaired();
    await admin.post(`/whatsapp/${id}/pairing-code`, { number: newNumber() });
    await product.worker.stop();
    await product.worker.start();
    await whatsapp.pair({ qr: await qr(), number: newNumber() });
    await expect.poll(read).toMatchObject({ status: 'CONNECTED' });
  });

  it('is refused with the cause', async () => {
    const { admin, id, user, connection } = await givenUnpaired();
    const ask = (number, of = id, who = admin) =>
      who.outcome('POST', `/whatsapp/${of}/pairing-code`, { number });
    const [limited, refused] = [newNumber(), newNumber()];
    await whatsapp.setFaults({ number: limited, refuseCodeWith: 429 });
    await whatsapp.setFaults({ number: refused, refuseCodeWith: 400 });
    expect(await ask('8498877')).toBe('400 ERR_MALFORMED_NUMBER');
    expect(await ask(limited)).toBe('429 ERR_WAPP_TOO_MANY_CODES');
    expect(await ask(refused)).toBe('502 ERR_WAPP_NO_PAIRING_CODE');
    expect(await ask(newNumber(), id, await user())).toBe('403 ERR_NO_PERMISSION');
    expect(await ask(newNumber(), (await connection({ isOfficial: true })).id)).toBe(
      '409 ERR_WAPP_NOT_PAIRABLE',
    );
  });
});
