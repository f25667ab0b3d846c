import type { Page } from 'playwright-core';
import { press, threadOf } from './browser.ts';

/** A second login would end the session that the test's own calls use. */
export async function withSharedLogins(shop) {
  await shop.admin.put('/settings/singleSession', { value: 'disabled' });
  return shop;
}

export const rowOf = (page: Page, name: string) =>
  page.getByRole('article').filter({ has: page.getByLabel(`Selecionar ${name}`, { exact: true }) });

/** The contacts of the rows drawn, top to bottom. */
export const listed = (page: Page) =>
  page
    .locator('article input[type=checkbox]')
    .evaluateAll((boxes) => boxes.map(({ ariaLabel }) => ariaLabel.replace('Selecionar ', '')));

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export async function openRow(page: Page, name: string) {
  await rowOf(page, name).getByRole('link').click();
  await threadOf(page).waitFor();
}

export async function chooseOption(page: Page, name: string) {
  await press(page, 'Opções do ticket');
  await page.getByRole('menuitem', { name }).click();
}
