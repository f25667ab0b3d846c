import { launchChromium } from '../browser/chromium.ts';
import { PASSWORD } from '../support/given.ts';
import { progress } from './report.ts';
import { stageOf } from './stage.ts';
import { median, percentile, timed } from './timing.ts';

const TICKETS = 7;

/** In the page: from a click on a row to the frame after its messages show. */
const timeOpening = (row) =>
  new Promise<number>((resolve) => {
    const bubble = () => document.querySelector('[aria-label="Mensagens"] p');
    const [before, start] = [bubble(), performance.now()];
    row.click();
    const look = () =>
      requestAnimationFrame(() =>
        bubble() !== before && bubble()?.checkVisibility({ visibilityProperty: true })
          ? setTimeout(() => resolve(performance.now() - start))
          : look(),
      );
    look();
  });

export async function signedInPage(browser, install, email: string) {
  const page = await browser.newPage({ locale: 'pt-BR', viewport: { width: 1440, height: 900 } });
  await page.goto(`${install.url}/login`);
  await page.getByLabel('E-mail', { exact: true }).fill(email);
  await page.getByLabel('Senha', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  return page;
}

export async function measureBrowser(install) {
  const browser = await launchChromium();
  try {
    const { admin } = await stageOf(install);
    await admin.put('/settings/singleSession', { value: 'disabled' });
    const page = await signedInPage(browser, install, admin.email);
    const rows = page.getByRole('article').getByRole('link');

    async function openEach(first: number) {
      const times = [];
      for (let n = first; n < first + TICKETS; n++) {
        await page.waitForTimeout(500);
        times.push(await rows.nth(n).evaluate(timeOpening));
      }
      return times;
    }
    progress('Opening tickets', 0);
    // The first of all also fetches the thread's code.
    await rows.first().evaluate(timeOpening);
    const [fresh, cached] = [await openEach(1), await openEach(1)];
    return [
      figureOf('Browser, a ticket not cached', fresh, 250),
      figureOf('Browser, a cached ticket', cached, 100),
      figureOf('Browser, a transfer shows on the wall', await timeWall(page, admin), 1000),
    ];
  } finally {
    await browser.close();
  }
}

/** From the call that gives an agent a ticket until their card says so. The calls follow each other closely. */
async function timeWall(page, admin) {
  const { tickets } = await admin.get('/tickets?status=pending');
  const [{ id: userId, name, openTickets }] = (await admin.get('/supervision')).agents.slice(-1);
  await page.goto(new URL('/supervision', page.url()).href);
  const cardSays = (count) =>
    page.waitForFunction(
      ([text, wanted]) =>
        [...document.querySelectorAll('[aria-label="Atendentes"] button')]
          .findLast((card) => card.textContent.startsWith(text))
          ?.querySelector('b').textContent === String(wanted),
      [`${name} `, count],
    );
  await cardSays(openTickets);
  const times = [];
  for (const [n, { id }] of tickets.slice(0, TICKETS).entries())
    times.push(
      await timed(() => admin.put(`/tickets/${id}`, { userId }).then(() => cardSays(openTickets + n + 1))),
    );
  return times;
}

const figureOf = (work: string, times: number[], limit: number) => ({
  work,
  result: `median ${median(times).toFixed(0)} ms, worst ${percentile(times, 1).toFixed(0)} ms`,
  target: `under ${limit} ms`,
  isMet: median(times) < limit,
});
