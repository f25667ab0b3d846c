import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { givenShop } from '../support/given.ts';
import { threadOf } from './browser.ts';

/** An agent's browser on a ticket that they attend. `prepare` runs before it opens. */
export async function givenConversation(product, signInAs, name, { prepare, ...options } = {}) {
  const shop = await givenShop(product);
  // A second login would end the session that the test's own calls use.
  await shop.admin.put('/settings/singleSession', { value: 'disabled' });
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

const made = (source: string, output: string) =>
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...output.split(' '), '-']);

export const samples = {
  photo: (size = '640x480') => made(`testsrc2=size=${size}`, '-frames:v 1 -c:v png -f image2pipe'),
  voice: () => made('sine=duration=20', '-c:a libopus -f ogg'),
  video: () => made('testsrc2=size=320x180:duration=1', '-pix_fmt yuv420p -movflags empty_moov -f mp4'),
  pdf: () => Buffer.from('%PDF-1.4\nOrçamento\n%%EOF\n'),
};

export const mediaOf = (kind: string, mimetype: string, bytes: Buffer, more = {}) => ({
  media: { kind, mimetype, base64: bytes.toString('base64'), ...more },
});
