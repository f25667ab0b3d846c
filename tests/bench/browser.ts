import { launchChromium } from '../browser/chromium.ts';
import { PASSWORD } from '../support/given.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { progress } from './report.ts';
import { median, percentile } from './timing.ts';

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
    const page = await signedInPage(browser, install, `0@company${BIG_COMPANY}.test`);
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
    ];
  } finally {
    await browser.close();
  }
}

const figureOf = (work: string, times: number[], limit: number) => ({
  work,
  result: `median ${median(times).toFixed(0)} ms, worst ${percentile(times, 1).toFixed(0)} ms`,
  target: `under ${limit} ms`,
  isMet: median(times) < limit,
});
