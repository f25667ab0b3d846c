import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../browser/chromium.ts';
import { requestOk } from '../rig/request.ts';
import { givenShop } from '../support/given.ts';
import { abuses } from './abuseCases.ts';
import { signedInPage } from './browser.ts';
import { progress } from './report.ts';
import { settled } from './stage.ts';
import { median, timed } from './timing.ts';

const USUAL_MS = 1500;
const LONGEST_FREEZE_MS = 200;

/** In the page. A long frame is its scripts, layout and painting together, and is reported from 50 ms. */
function watchFrames() {
  globalThis.longestFrame = 0;
  new PerformanceObserver((frames) => {
    for (const { duration } of frames.getEntries())
      globalThis.longestFrame = Math.max(globalThis.longestFrame, duration);
  }).observe({ type: 'long-animation-frame' });
}

/** One company commits each abuse, beside another company's list and the tab of the abuser's colleague. */
export async function measureAbuses(install, only: RegExp) {
  const wanted = Object.entries(abuses).filter(([name]) => only.test(`Abuse: ${name}`));
  if (wanted.length === 0) return [];
  const quiet = await givenShop(install);
  await Promise.all(Array.from({ length: 40 }, () => quiet.customer().send('Bom dia')));
  const list = () => requestOk(`${install.url}/api/tickets?status=pending`, quiet.admin);

  async function listsDuring(work: Promise<unknown>) {
    const state = { isOver: false };
    const ending = work.finally(() => (state.isOver = true));
    ending.catch(() => {});
    const times = [];
    for (; !state.isOver; await sleep(25)) times.push(await timed(list));
    await ending;
    return times;
  }

  const browser = await launchChromium();
  const figures = [];
  try {
    const shop = await givenShop(install);
    await shop.admin.put('/settings/singleSession', { value: 'disabled' });
    const page = await signedInPage(browser, install, shop.agent.email);
    await page.waitForURL('**/tickets');
    for (let n = 0; n < 300; n++) await list();
    for (const [name, prepare] of wanted) {
      const { customer, ticket } = await shop.attending('Olá', `Cliente ${figures.length + 1}`);
      await page.goto(`${install.url}/tickets/${ticket.uuid}`);
      await page.getByRole('region', { name: 'Mensagens' }).getByText('Olá').waitFor();
      const abuse = await prepare({ install, shop, customer, ticket, page });
      await settled();

      const usual = median(await listsDuring(sleep(USUAL_MS)));
      await page.evaluate(watchFrames);
      const running = abuse();
      const times = await listsDuring(running);
      const { outcome, isHeld } = await running;
      const freeze = await page.evaluate(() => globalThis.longestFrame);

      const ratio = median(times) / usual;
      figures.push({
        work: `Abuse: ${name}`,
        result: `${outcome}; list ${ratio.toFixed(1)}× (${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(0)}); longest frame ${freeze ? freeze.toFixed(0) : 'under 50'} ms`,
        target: `list at most 2×, frames under ${LONGEST_FREEZE_MS} ms`,
        isMet: isHeld && ratio <= 2 && freeze < LONGEST_FREEZE_MS,
      });
      progress('Abuses', figures.length / wanted.length);
    }
  } finally {
    await browser.close();
  }
  return figures;
}
