import { setTimeout as sleep } from 'node:timers/promises';
import { config, query, sql } from '@balcao/core';
import { io } from 'socket.io-client';
import { atRate } from '../rig/atRate.ts';
import { request, requestOk } from '../rig/request.ts';
import { givenPrompt } from '../support/ai.ts';
import { addTagsAndQuickMessages, addWideContacts } from '../support/excess.ts';
import { until } from '../support/until.ts';
import { asMedia, tone } from '../support/media.ts';
import { mediaToolsOf } from '../support/mediaTools.ts';
import { settled } from './stage.ts';

const MB = 2 ** 20;
const LONGEST = 65_000;
const PIECES = ['- a\n', '*a* ', 'www.a.b ', '> _a_\n', '*_~', '`a` ', '😀', 'a', '\n.', 'אa', '\u0301'];

const count = (items, isCounted) => items.filter(isCounted).length;
const longText = (piece) => piece.repeat(LONGEST / piece.length);

/**
 * Each prepares its abuse, and gives the way to commit it. That tells what came of it, and whether the limit held.
 * Those of the AI come last, since their prompt would answer the others' customers.
 */
export const abuses = {
  async 'exporting 300 contacts of 500 fields each'({ install, shop }) {
    await addWideContacts(shop.companyId, 300);
    return async () => {
      const text = (await requestOk(`${install.url}/api/contacts/export`, shop.admin)).toString();
      const fields = text.split(';valor ').length - 1;
      return { outcome: `${fields} fields, ${(text.length / MB).toFixed(0)} MB`, isHeld: fields === 150_000 };
    };
  },

  async 'uploading 250 MB to a plan of 128 MB'({ shop, ticket }) {
    await query(sql`
      UPDATE plans SET storage_gigabytes = 0.125 FROM companies WHERE companies.id = ${shop.companyId} AND plans.id = plan_id`);
    const file = { name: 'a.bin', bytes: Buffer.alloc(10 * MB, 'a') };
    const upload = (n) => shop.admin.upload('/quick-messages', 'file', [file], { shortcode: `a${n}` });
    return async () => {
      const answers = await atRate({ perSecond: 3, count: 25 }, upload);
      await shop.delivered(ticket, 'Sigo aqui.');
      const refused = count(answers, ({ body }) => body.error === 'ERR_STORAGE_LIMIT');
      const { usedBytes } = (await shop.admin.get('/subscription')).storage;
      return {
        outcome: `${usedBytes / MB} MB kept, ${refused} refused`,
        isHeld: usedBytes <= 128 * MB && usedBytes / MB + 10 * refused === 250,
      };
    };
  },

  async '22 messages of 65,000 characters of lists, marks and links'({ shop, customer, page }) {
    const { customer: other } = await shop.attending('Oi', 'Vera');
    const texts = [...PIECES, ...PIECES].map(longText).toReversed();
    const thread = page.getByRole('region', { name: 'Mensagens' });
    return async () => {
      await atRate({ perSecond: 10, count: texts.length }, (n) => customer.send(texts[n]));
      await settled();
      // Once as they arrive, and once all together.
      for (const { name } of [other, customer]) {
        await page.getByRole('link', { name }).click();
        await sleep(700);
      }
      await thread.locator('p > button').last().click();
      await sleep(500);
      const nodes = await thread.locator('*').count();
      return { outcome: `${nodes} elements`, isHeld: nodes < 5000 };
    };
  },

  async 'picking among 5,000 quick messages and tags'({ shop, page }) {
    await addTagsAndQuickMessages(shop.companyId, 5000);
    await page.getByRole('button', { name: 'Dados do contato' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Filtrar e ordenar' }).click();
    const pickers = [
      [page.getByRole('textbox', { name: 'Mensagem' }), '/codigo 4999'],
      [page.getByLabel('Adicionar tag'), 'tag 4999'],
      [page.getByRole('button', { name: 'Tags', exact: true }), 'tag 4999'],
    ];
    await pickers[1][0].waitFor();
    return async () => {
      for (const [picker, search] of pickers) {
        await picker.click();
        await sleep(300);
        await page.keyboard.type(search, { delay: 200 });
        await page.locator('[role=option], [role=menuitemcheckbox]', { hasText: '4999' }).waitFor();
        await page.keyboard.press('Escape');
      }
      return { outcome: 'each found', isHeld: true };
    };
  },

  '1,500 sockets of one user':
    ({ install, shop }) =>
    async () => {
      const options = { auth: { token: shop.admin.token }, transports: ['websocket'], forceNew: true };
      const sockets = [];
      await atRate({ perSecond: 150, count: 1500 }, () => {
        const socket = io(install.url, { ...options, reconnection: false });
        sockets.push(socket);
        return new Promise((resolve) => socket.once('ready', resolve).once('connect_error', resolve));
      });
      const open = count(sockets, ({ connected }) => connected);
      for (const socket of sockets) socket.close();
      return { outcome: `${open} open`, isHeld: open === config().MAX_USER_SOCKETS };
    },

  async '300 summaries, and five clicks on Transcribe'({ install, shop, customer, ticket }) {
    await customer.write(undefined, asMedia('audio', tone(1, '-c:a libopus -f ogg'), 'audio/ogg'));
    const audio = await mediaToolsOf(install, shop).downloaded(ticket);
    await givenPrompt(shop);
    const { openAi } = install.ai;
    const ask = (path) =>
      request(`${install.url}/api/assistant/${path}`, { token: shop.admin.token, body: {} });
    return async () => {
      Object.assign(openAi, { chats: [], audios: [] });
      await Promise.all([1, 2, 3, 4, 5].map(() => ask(`messages/${audio.id}/transcript`)));
      await atRate({ perSecond: 60, count: 300 }, () => ask(`tickets/${ticket.id}/summary`));
      const { chats, audios } = openAi;
      return {
        outcome: `paid for ${chats.length} and ${audios.length}`,
        isHeld: chats.length === config().AI_AGENT_RATE - 5 && audios.length === 1,
      };
    };
  },

  async '100 messages of 60,000 characters to the AI'({ install, shop }) {
    await givenPrompt(shop, { name: 'Longa', maxMessages: 200 });
    const { openAi } = install.ai;
    const talker = shop.customer('Bia');
    return async () => {
      openAi.chats = [];
      await atRate({ perSecond: 20, count: 100 }, () => talker.send('bom dia, '.repeat(6666)));
      await until(() => openAi.chats.length > 0, { timeout: 60_000, interval: 100 });
      const size = Math.max(...openAi.chats.map((chat) => JSON.stringify(chat).length));
      return { outcome: `largest request ${(size / 1000).toFixed(0)} kB`, isHeld: size < 60_000 };
    };
  },
};
