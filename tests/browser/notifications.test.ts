import { query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, press, see, startBrowser, threadOf } from './browser.ts';
import { launchChromium } from './chromium.ts';
import { openRow, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product, [], launchChromium);

/** Runs in the page. A headless browser has no desktop and no loudspeaker, so this keeps what would reach them. */
function recordAlerts() {
  if (location.protocol === 'about:') return;
  Object.assign(window, { shown: [], peaks: [] });
  window.Notification = class extends EventTarget {
    static permission = localStorage.allowed ? 'granted' : 'default';
    static requestPermission = async () => (localStorage.allowed = Notification.permission = 'granted');
    constructor(title, { body }) {
      super();
      shown.push(Object.assign(this, { text: `${title}: ${body}` }));
    }
    close() {}
  };
  // The real one would call the browser maker's push service.
  const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
  PushManager.prototype.subscribe = async () => ({
    toJSON: () => ({ endpoint: `${location.origin}/push`, keys }),
  });
  const rise = AudioParam.prototype.linearRampToValueAtTime;
  AudioParam.prototype.linearRampToValueAtTime = function (peak, time) {
    peaks.push(peak);
    return rise.call(this, peak, time);
  };
}

it('tells once across tabs of own and waiting tickets, but not of one on screen or of a colleague', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const { customer: ruis } = await shop.attending('Olá', 'Cid');
  const ana = shop.customer('Ana');
  const own = await shop.admin.put(`/tickets/${(await ana.write('Olá')).id}`, { status: 'open' });
  const page = await signInAs(shop.admin);
  await page.context().addInitScript(recordAlerts);
  await page.goto('/queues');
  await expect.poll(() => page.title()).toBe('(1) Filas · Balcão');

  await press(page, 'Notificações: 1');
  await press(page, 'Ativar avisos');
  await see(page.getByRole('dialog'), 'Ana');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await press(page, 'Volume');
  await page.getByRole('slider').fill('0.5');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => [localStorage.volume, peaks.splice(0)[0]])).toEqual(['0.5', 0.15]);

  const other = await page.context().newPage();
  await other.goto('/tickets');
  await openRow(other, 'Ana');
  await expect.poll(() => page.title()).toBe('Filas · Balcão');
  const inBoth = async (read) => (await Promise.all([page, other].map((tab) => tab.evaluate(read)))).flat();

  await ana.send('Estou na tela');
  await see(threadOf(other), 'Estou na tela');
  await ruis.write('Sou do Rui');
  const waiting = await shop.customer('Bia').write('Tem alguém?');
  for (const tab of [page, other]) await tab.getByRole('button', { name: 'Notificações: 1' }).waitFor();
  await expect.poll(() => inBoth(() => shown.map(({ text }) => text))).toEqual(['Bia: Tem alguém?']);
  await expect.poll(() => inBoth(() => peaks)).toEqual([0.15, 0.15]);

  await inBoth(() => shown[0]?.dispatchEvent(new Event('click')));
  await expect.poll(() => [page.url(), other.url()]).toContain(`${product.url}/tickets/${waiting.uuid}`);
  expect((await shop.admin.get(`/tickets/${own.id}`)).unreadMessages).toBe(0);

  expect(await query(sql`SELECT endpoint FROM push_subscriptions`)).toEqual([
    { endpoint: `${product.url}/push` },
  ]);
  await expectPushShown(page, other);
});

/** The app can be installed, and its service worker shows a push once no page of it is open. */
async function expectPushShown(page, other) {
  const context = page.context();
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );

  await context.grantPermissions(['notifications']);
  const registered = new Promise((resolve) =>
    tools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await tools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await Promise.all([other.close(), page.goto('about:blank')]);
  // The worker learns a moment later that its pages are gone, and shows nothing while it knows of one.
  const openPages = async () => (await self.clients.matchAll({ includeUncontrolled: true })).length;
  await expect.poll(() => context.serviceWorkers()[0].evaluate(openPages)).toBe(0);
  const data = JSON.stringify({ title: 'Bia', body: 'Ainda aí?', uuid: 'a-ticket' });
  await tools.send('ServiceWorker.deliverPushMessage', { origin: product.url, registrationId, data });
  const shown = async () =>
    (await self.registration.getNotifications()).map(({ title, body, tag }) => [title, body, tag]);
  await expect
    .poll(() => context.serviceWorkers()[0].evaluate(shown))
    .toEqual([['Bia', 'Ainda aí?', 'a-ticket']]);
}
