import { query, sql } from '@balcao/core';
import { until } from './given.ts';

/** What a customer reads when a bot fails. */
export const PERSON_COMING =
  'Não consegui responder agora. Uma pessoa da nossa equipe vai continuar seu atendimento.';

/** Waits until the bot has done all that it will for a ticket without a new message, bar waits of over a minute. */
export const botSettled = (product, { id }) =>
  until(async () => {
    const soon = new Date(product.clock.now().getTime() + 60_000);
    const work = await query(sql`
      SELECT id FROM jobs WHERE payload ->> 'ticketId' = ${String(id)} AND due_at < ${soon}
      UNION ALL SELECT id FROM messages WHERE ticket_id = ${id} AND ack IN (0, 1)`);
    return work.length === 0;
  });

/** A customer whose `says` gives what came back, once the bot has nothing more to say. */
export function talker(product, shop, name?, number?) {
  const customer = shop.customer(name, number);
  let read = 0;
  const ticket = async () => (await customer.tickets())[0];
  async function news() {
    await botSettled(product, await ticket());
    const inbox = customer.inbox();
    return inbox.slice(read, (read = inbox.length));
  }
  return { ...customer, ticket, news, says: (text, more?) => customer.write(text, more).then(news) };
}
