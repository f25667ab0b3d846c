// npm run screenshots: takes the manual's pictures from a new demo.
import { join } from 'node:path';
import { root } from '../../scripts/system/paths.mjs';
import { launchChromium } from '../browser/chromium.ts';
import { DEMO_ADMIN, withDemo } from '../rig/withDemo.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function openTicket(page) {
  await page.goto('/tickets');
  await page.getByRole('link', { name: /Marina Albuquerque/ }).click();
  await page.getByRole('region', { name: 'Messages' }).locator('p').first().waitFor();
}

const pictures = {
  inbox: openTicket,

  async quote(page) {
    await openTicket(page);
    await press(page, 'Quote');
    await page.getByRole('combobox', { name: 'Motorcycle' }).fill('Urbana 160');
    await page.getByRole('option').first().click();
    await page.getByLabel('Down payment').fill('5000');
    for (const place of [0, 8]) await page.getByRole('dialog').getByRole('checkbox').nth(place).check();
  },

  async dashboard(page) {
    await page.goto('/');
    await page.getByText('Resolved per agent').waitFor();
  },

  async deals(page) {
    await page.goto('/deals');
    await page.getByRole('article').first().waitFor();
  },

  async 'sales-report'(page) {
    await page.goto('/sales-report');
    await page.getByText('Time to win').waitFor();
  },

  async campaign(page) {
    await page.goto('/campaigns');
    await page.getByLabel('Report of Revisão de férias').click();
    await page.getByText('valid contacts').waitFor();
  },

  async menu(page) {
    await page.goto('/queues');
    await press(page, 'Menu of Oficina');
    for (const [text, answer] of [
      ['Bom dia', 'Oficina'],
      ['oficina', 'Revisões'],
    ]) {
      await page.getByLabel('Write as the customer').fill(text);
      await page.keyboard.press('Enter');
      await page.getByRole('log').getByText(answer).last().waitFor();
    }
  },

  async flow(page) {
    await page.goto('/flows');
    await page.getByRole('link', { name: 'Test ride' }).click();
    await press(page, 'Try it');
    for (const [text, answer] of [
      ['test ride', 'habilitação'],
      ['tenho', 'Em que dia'],
    ]) {
      await page.getByLabel('Write as the customer').fill(text);
      await page.keyboard.press('Enter');
      await page.getByRole('log').getByText(answer).last().waitFor();
    }
  },

  async pairing(page) {
    await page.goto('/connections');
    await press(page, 'Add connection');
    await page.getByLabel('Name', { exact: true }).fill('Loja Norte');
    await press(page, 'Save');
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    await page.getByText('Connection saved').waitFor({ state: 'detached' });
  },
};

await withDemo(async ({ url, admin }) => {
  await admin.put(`/users/${admin.id}`, { language: 'en' });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      baseURL: url,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      viewport: { width: 1366, height: 768 },
    });
    await page.goto('/login');
    await page.getByLabel('E-mail', { exact: true }).fill(DEMO_ADMIN.email);
    await page.getByLabel('Senha', { exact: true }).fill(DEMO_ADMIN.password);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/tickets');
    for (const [name, prepare] of Object.entries(pictures)) {
      await prepare(page);
      await page.mouse.move(0, 0);
      await page.waitForLoadState('networkidle');
      // Charts and the thread settle after their data has come.
      await page.waitForTimeout(1500);
      await page.screenshot({ path: join(root, `docs/images/${name}.png`), animations: 'disabled' });
      console.log(`docs/images/${name}.png`);
    }
  } finally {
    await browser.close();
  }
});
