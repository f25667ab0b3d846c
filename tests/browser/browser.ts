import type { Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { PASSWORD } from '../support/given.ts';
import type { Product } from '../support/product.ts';
import { violationsOn } from './accessibility.ts';
import { launchLeanChromium } from './chromium.ts';

/** Chromium logs every refused call, and some tests provoke one. */
export const REFUSED_CALL = /status of 4\d\d/;

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DEVICES = Object.entries({ laptop: LAPTOP, phone: PHONE });

/** Call it once, at the top of the file. */
export async function startBrowser(
  product: Product,
  moreArguments: string[] = [],
  launch = launchLeanChromium,
) {
  const browser = await launch(moreArguments);
  afterAll(() => browser.close());

  /** A browser of one person's own. The test fails on any console error that `expected` does not match. */
  async function newPage({ expected = /$^/, ...options } = {}) {
    const context = await browser.newContext({
      baseURL: product.url,
      locale: 'pt-BR',
      timezoneId: 'America/Sao_Paulo',
      viewport: { width: 1440, height: 900 },
      reducedMotion: 'reduce',
      ...options,
    });
    const errors = [];
    context.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()));
    context.on('weberror', (failure) => errors.push(String(failure.error())));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((text) => !expected.test(text))).toEqual([]);
    });
    return context.newPage();
  }

  async function visit(address: string, options = {}) {
    const page = await newPage(options);
    await page.goto(address);
    return page;
  }

  /** Opens `at` as one who signed in earlier. The form has its own tests, and would cost each other test seconds. */
  async function signInAs({ email }, { at = '/tickets', ...options } = {}) {
    const localStorage = [{ name: 'signedIn', value: 'yes' }];
    const page = await newPage({
      storageState: { cookies: [], origins: [{ origin: product.url, localStorage }] },
      ...options,
    });
    await page.request.post('/api/auth/login', {
      data: { email, password: PASSWORD },
      failOnStatusCode: true,
    });
    await page.goto(at);
    await page.getByRole('main').waitFor();
    return page;
  }

  return { visit, signInAs };
}

export async function fill(within, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await within.getByLabel(label, { exact: true }).fill(value);
  }
}

export const press = (within, name: string) => within.getByRole('button', { name, exact: true }).click();

/** Opens a section of the menu and, where one is named, a screen in it. It works on a phone too. */
export async function goTo(page: Page, section: string, screen?: string) {
  const link = (name: string) =>
    page.getByRole('navigation').getByRole('link', { name: new RegExp(`^${name}`) });
  if (page.viewportSize().width >= 600) {
    await link(section).first().click();
    if (screen) await link(screen).last().click();
    return;
  }
  const isSetting = section === 'Configurações';
  await press(page, 'Abrir menu');
  await link(isSetting ? section : (screen ?? section)).click();
  if (!isSetting || !screen) return;
  await press(page, 'Todas as configurações');
  await link(screen).click();
}

export const see = (within, text: string | RegExp) => within.getByText(text).first().waitFor();

export const threadOf = (page: Page) => page.getByRole('region', { name: 'Mensagens' });

/** The texts of the bubbles drawn, top to bottom. */
export const bubblesIn = (page: Page) => threadOf(page).getByRole('paragraph').allTextContents();

export async function reply(page: Page, text: string) {
  const composer = page.getByRole('textbox', { name: 'Mensagem' });
  await composer.fill(text);
  await composer.press('Enter');
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page, ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])).toEqual([]);
}
