import { DAY, HOUR, MINUTE, query, sql } from '@balcao/core';
import { givenShop, signIn, until } from './given.ts';

let serial = 0;

export const on = (event, afterSeconds = 0) => ({ type: 'event', event, afterSeconds });
export const sends = (text) => ({ action: 'message.send', input: { text } });
export const where = (field, op, value?) => ({ all: [{ field, op, value }] });

/** A shop whose number sends at any hour and with no pause, unless a test says otherwise. */
export async function givenAutomatedShop(product, connectionFields = {}) {
  const shop = await givenShop(product, connectionFields);
  const { admin, companyId } = shop;
  const configure = (settings) => admin.post('/campaign-settings', { settings });
  await configure({ messageInterval: 0, longerIntervalAfter: 0, sendFrom: '00:00' });

  /** Until nothing that is due is left to do, or to leave a number that is online. */
  async function settled() {
    // A job that is scheduled while this statement is on its way is due a little after now.
    const busy = () => sql`
      SELECT FROM jobs WHERE company_id = ${companyId} AND (due_at <= ${new Date(+product.clock.now() + 1000)} OR name = 'applyRules')
      UNION ALL SELECT FROM outbox JOIN connections ON connections.id = connection_id
      WHERE outbox.company_id = ${companyId} AND status = 'CONNECTED'`;
    await until(async () => (await query(busy())).length === 0);
  }

  async function advance(milliseconds: number) {
    product.clock.advance(milliseconds);
    for (const user of [admin, shop.agent]) user.useToken((await signIn(product, user.email)).token);
  }

  /** Lets time pass, and what falls due happen. */
  async function after(milliseconds: number) {
    await settled();
    await advance(milliseconds);
    await settled();
  }

  return {
    ...shop,
    configure,
    settled,
    rule: (trigger, actions, more = {}) =>
      admin.post('/rules', { name: `Regra ${++serial}`, isOn: true, trigger, actions, ...more }),
    advance,
    after,
    /** The same, until just after it is next this hour in São Paulo. */
    afterHour: (hour: number) => after(DAY - ((+product.clock.now() - (hour + 3) * HOUR) % DAY) + MINUTE),
    /** Oldest first, each as its reason or else its outcome. */
    async logOf({ id }) {
      await settled();
      const { entries } = await admin.get(`/rules/${id}/log`);
      return entries.map(({ outcome, reason }) => reason ?? outcome).reverse();
    },
    timelineOf: async ({ id }, kind) =>
      (await admin.get(`/tickets/${id}/timeline`))
        .filter((entry) => entry.kind === kind)
        .map(({ text }) => text),
    /** Sends each a message that WhatsApp does not acknowledge, so that what follows waits in the outbox. */
    async blockOutbox(people, body) {
      await settled();
      await product.whatsapp.setFaults({ number: shop.line.number, withholdAcks: true });
      for (const { ticket } of people) {
        await shop.agent.post('/schedules', {
          contactId: ticket.contactId,
          body,
          sendAt: product.clock.now(),
        });
        await until(async () => (await shop.textsIn(ticket)).includes(body));
      }
    },
    async setOffline(offline) {
      await product.whatsapp.setFaults({ number: shop.line.number, offline });
      await until(
        async () => ((await admin.get(`/whatsapp/${shop.line.id}`)).status !== 'CONNECTED') === offline,
      );
    },
  };
}
