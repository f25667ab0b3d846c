import { query, sql, identifier } from '@balcao/core';
import { givenShop, until } from '../support/given.ts';

/** A company in which every name and text carries `mark`, and that makes a record of any kind on demand. */
export async function givenTenant(product, mark) {
  const shop = await givenShop(product, { name: `${mark} linha`, greetingMessage: mark });
  const { admin, sales } = shop;
  const queueIds = [sales.id];
  const supervisor = await shop.user({ name: `${mark} chefe`, profile: 'supervisor', queueIds });
  let serial = 0;
  const name = () => `${mark} ${++serial}`;
  const ticket = () => shop.customer(name()).write(mark);

  /** A new kind of id in the contracts needs one line here. Each record is open to every role. */
  const makers = {
    company: async () => shop.companyId,
    message: async () => (await shop.messagesIn(await ticket()))[0].id,
    queue: async () => (await shop.queue({ name: name() })).id,
    ticket: async () => (await ticket()).id,
    ticketUuid: async () => (await ticket()).uuid,
    user: async () =>
      (await admin.post('/users', { name: name(), email: `${mark}${serial}@example.test`, password: mark }))
        .id,
    whatsapp: async () => {
      const { id } = await admin.post('/whatsapp', { name: name(), queueIds });
      // With no session, nothing in it changes by itself.
      return (await admin.delete(`/whatsappsession/${id}`)).id;
    },
  };

  return {
    ...shop,
    mark,
    roles: { user: shop.agent, supervisor, admin },
    make(kind) {
      if (!makers[kind]) throw new Error(`The isolation test cannot make a ${kind} yet`);
      return makers[kind]();
    },
    /** Every row that the company has, once its background work is done. */
    async rows() {
      const rowsIn = (table) =>
        query(
          sql`SELECT t::text AS row FROM ${identifier(table)} t WHERE company_id = ${shop.companyId} ORDER BY 1`,
        );
      await until(
        async () =>
          (
            await query(
              sql`SELECT FROM jobs WHERE company_id = ${shop.companyId} AND due_at < now() + '1 minute'`,
            )
          ).length === 0,
      );
      const tables = await query(sql`
        SELECT table_name FROM information_schema.columns WHERE column_name = 'company_id' AND table_schema = 'public' ORDER BY 1`);
      return Promise.all(tables.map(({ tableName }) => rowsIn(tableName)));
    },
  };
}
