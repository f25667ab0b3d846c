import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { givenShop } from '../support/given.ts';
import { threadOf } from './browser.ts';
import { withSharedLogins } from './ticketsScreen.ts';

/** An agent's browser on a ticket that they attend. `prepare` runs before it opens. */
export async function givenConversation(product, signInAs, name, { prepare, ...options } = {}) {
  const shop = await withSharedLogins(await givenShop(product));
  const { customer, ticket } = await shop.attending('Olá', name);
  await prepare?.({ shop, customer, ticket });
  await shop.agent.post(`/tickets/${ticket.id}/read`);
  const page: Page = await signInAs(shop.agent, options);
  await page.getByRole('link', { name }).click();
  await threadOf(page).getByRole('article').last().waitFor();
  return {
    shop,
    customer,
    ticket,
    page,
    thread: threadOf(page),
    composer: page.getByRole('textbox', { name: 'Mensagem', exact: true }),
    /** The two ends of the chat, for the fake phone's calls. */
    chat: { from: customer.number, to: shop.line.number },
    received: () => product.whatsapp.received(customer.number),
  };
}

export const bubbleOf = (page: Page, text: string | RegExp) =>
  threadOf(page).getByRole('article').filter({ hasText: text }).last();

export async function chooseFor(page: Page, text: string, name: string) {
  await bubbleOf(page, text).getByRole('button', { name: 'Opções da mensagem' }).click();
  await page
    .getByRole('menu')
    .locator('[role^=menuitem]')
    .and(page.getByLabel(name).or(page.getByText(name)))
    .click();
}

export async function downloadBy(page: Page, link) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
