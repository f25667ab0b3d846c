import { query, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { newNumber, until } from '../support/given.ts';
import { givenPhone, said, historySettled, scanAnew } from '../support/history.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;

describe("a file of a phone's history", () => {
  const chatOf = (length) => ({
    with: newNumber(),
    name: 'Ana',
    messages: Array.from({ length }, (_, n) => said(`Linha ${n}`, 5 - n / 1000)),
  });

  it.each(['cut', 'corrupt'])(
    'that is %s is tried again, reported, and harms no live message',
    async (media) => {
      const shop = await givenPhone(product, [chatOf(3)]);
      const { admin, id, number } = shop;
      const history = async () => (await admin.get(`/whatsapp/${id}`)).history;
      await whatsapp.setFaults({ number, media });
      await scanAnew(product, admin, id, number);
      await expect.poll(history).toMatchObject({ isRunning: true, messages: 1 });
      await whatsapp.send({ from: newNumber(), to: number, text: 'Agora' });
      await expect.poll(() => admin.get('/tickets?status=pending')).toMatchObject({ count: 1 });

      await until(async () => {
        await query(
          sql`UPDATE connection_jobs SET due_at = '2000-01-01', failures = greatest(failures, 5) WHERE failures > 0`,
        );
        return (await history()).failedFiles === 2;
      });
      expect(await history()).toMatchObject({ isRunning: false, messages: 1 });

      await whatsapp.setFaults({ number });
      await admin.post(`/whatsapp/${id}/history/retry`);
      await expect.poll(history).toMatchObject({ isRunning: false, chats: 1, messages: 3, failedFiles: 0 });
      expect((await admin.get('/tickets?status=closed')).tickets).toMatchObject([
        { contact: { name: 'Ana' } },
      ]);
    },
  );

  it('that a worker left half done is finished by the next, in order', async () => {
    const chat = chatOf(1500);
    const shop = await givenPhone(product, [chat]);
    const stored = () =>
      query(sql`SELECT body FROM messages WHERE connection_id = ${shop.id} ORDER BY sent_at, id`);
    await scanAnew(product, shop.admin, shop.id, shop.number);
    await until(async () => (await stored()).length > 1);
    await product.worker.stop();
    await product.worker.start();
    await historySettled(product, shop.number);
    expect((await stored()).map(({ body }) => body)).toEqual(chat.messages.map(({ text }) => text));
    expect((await shop.admin.get(`/whatsapp/${shop.id}`)).history).toMatchObject({
      chats: 1,
      messages: 1500,
    });
  });
});
