import { Readable } from 'node:stream';
import {
  Announcement,
  Help,
  identifier,
  Plan,
  query,
  raiseAlert,
  recordUnanswered,
  sql,
  storeFile,
} from '@balcao/core';
import { givenInvoice } from '../support/billing.ts';
import { givenShop, newNumber, PASSWORD, until } from '../support/given.ts';
import { givenPaymentAccount } from '../support/sales.ts';

/** Kinds of record that belong to no company. */
export const platformKinds = ['announcement', 'help', 'plan'];

/** A company in which every name and text carries `mark`, and that makes a record of any kind on demand. */
export async function givenTenant(product, mark) {
  const shop = await givenShop(product, { name: `${mark} linha`, greetingMessage: mark });
  const { admin, sales } = shop;
  const queueIds = [sales.id];
  const supervisor = await shop.user({ name: `${mark} chefe`, profile: 'supervisor', queueIds });
  let serial = 0;
  const name = () => `${mark} ${++serial}`;

  /** The company comes to have hundreds, and listing them while each one arrives would take minutes. */
  async function ticket() {
    const channelId = await shop.customer(name()).send(mark);
    const stored = sql`SELECT ticket_id FROM messages WHERE connection_id = ${shop.line.id} AND channel_id = ${channelId}`;
    const { ticketId } = await until(async () => (await query(stored))[0]);
    return admin.get(`/tickets/${ticketId}`);
  }

  /** With no conversation, which takes ten times as long to make. */
  const contact = async () =>
    (await admin.post('/contacts/upsert', { name: name(), number: newNumber() })).id;

  const contactList = async () => (await admin.post('/contact-lists', { name: name() })).id;

  const webhook = async (fields) =>
    (await admin.post('/webhooks', { url: `${product.url}/${mark}`, topics: ['connection'], ...fields })).id;

  const made = async (path, fields = {}) => (await admin.post(path, { name: name(), ...fields })).id;
  const motorcycle = () => made('/motorcycles', { crmId: name(), value: 20_000 });
  async function pipeline() {
    return made('/pipelines', { stages: [{ name: mark }] });
  }
  const phone = '11988887777';
  const store = () => made('/stores', { address: mark, phone });

  /** A new kind of id in the contracts needs one line here. Each record is open to every role. */
  const makers = (author) => ({
    async alert() {
      await raiseAlert('voiceFailing', { companyId: shop.companyId, values: { name: name() } });
      return (await admin.get('/alerts')).find(({ kind }) => kind === 'voiceFailing').id;
    },
    async announcement() {
      const file = await storeFile(shop, Readable.from([Buffer.from('.')]), {
        name: 'a.png',
        mimeType: 'image/png',
      });
      return (await Announcement.create({ title: 'Aviso', text: 'A todos', fileId: file.id })).id;
    },
    help: async () => (await Help.create({ title: 'Ajuda' })).id,
    plan: async () => (await Plan.create({ name: 'Plano' })).id,
    apiKey: () => made('/api-keys', { permissions: [] }),
    company: async () => shop.companyId,
    aiConfiguration: () => made('/ai-configurations', { titulo: name(), modulo: 'Outro', queueId: sales.id }),
    cardBrand: () => made('/cardBrands'),
    tax: async () =>
      made('/taxes', {
        cardBrandId: await made('/cardBrands'),
        installmentCount: 1,
        rate: 0,
        coeficiente: 0,
      }),
    consortium: () => made('/consortiums'),
    consortiumDeadline: async () =>
      made('/consortiumDeadlines', { consortiumId: await made('/consortiums'), term: 12 }),
    financing: () => made('/financings'),
    financingTerm: async () =>
      made('/financingTerms', {
        financingId: await made('/financings'),
        installment: 1,
        entry: 0,
        coefficient: 1,
      }),
    motorcycle,
    async promotion() {
      const texts = { title: name(), description: mark, imageUrl: `${product.url}/${mark}` };
      const days = { startDate: '2020-01-01', endDate: '2099-01-01' };
      return made('/motorcycle-promotions', { motorcycleId: await motorcycle(), ...texts, ...days });
    },
    quote: async () =>
      made('/quotes', {
        ticketId: (await ticket()).id,
        motorcycleId: await motorcycle(),
        options: [{ kind: 'cash' }],
      }),
    seller: async () => made('/sellers', { email: `${mark}@example.test`, phone, storeId: await store() }),
    store,
    async campaign() {
      const draft = {
        name: name(),
        message1: mark,
        whatsappId: shop.line.id,
        contactListId: await contactList(),
      };
      const { id } = await admin.post('/campaigns', draft);
      return id;
    },
    chat: async () => (await author.post('/chats', { title: name(), users: [author.id] })).id,
    closingReason: async () => (await admin.post('/closing-reasons', { name: name() })).id,
    contact,
    pipeline,
    stage: async () => (await admin.get(`/pipelines/${await pipeline()}`)).stages[0].id,
    deal: async () => (await author.post('/deals', { contactId: await contact(), title: name() })).id,
    async flow() {
      const id = await made('/flows');
      const steps = [{ id: 'end', type: 'handOver' }];
      await admin.put(`/flows/${id}/draft`, {
        revision: 1,
        graph: { starts: [{ kind: 'agent' }], firstStepId: 'end', steps },
      });
      return (await admin.post(`/flows/${id}/publish`, {})).id;
    },
    product: () => made('/products', { price: 1 }),
    trackedLink: () => made('/tracked-links', { text: mark, whatsappId: shop.line.id }),
    async charge() {
      if ((await admin.get('/payment-account')).provider !== 'key')
        await givenPaymentAccount(product, admin, 'key');
      return (await author.post('/charges', { ticketId: (await ticket()).id, value: 1, description: mark }))
        .id;
    },
    contactField: () => made('/contact-fields', { label: name(), type: 'text' }),
    segment: () => made('/segments', { filter: { all: [] } }),
    contactList,
    contactListItem: async () =>
      (await admin.post('/contact-list-items', { name: name(), contactListId: await contactList() })).id,
    fileList: async () =>
      (await admin.post('/files', { name: name(), message: mark, options: [{ name: mark }] })).id,
    async file() {
      const { body } = await admin.upload(`/messages/${(await ticket()).id}`, 'medias', [
        { name: 'a.txt', bytes: Buffer.from(mark) },
      ]);
      return body.mediaUrl.split('/').at(-1);
    },
    async import() {
      const sheet = { name: `${mark}.csv`, bytes: Buffer.from(`nome,numero\n${mark},${mark}`) };
      return (await author.upload('/contacts/import', 'file', [sheet])).body.id;
    },
    invitation: async () =>
      (await admin.post('/invitations', { emails: [`${mark}${++serial}@example.test`] }))[0].id,
    macro: () => made('/macros', { steps: [{ action: 'ticket.note', input: { text: mark } }] }),
    rule: () =>
      made('/rules', {
        trigger: { type: 'agentSilent', afterSeconds: 1 },
        actions: [{ action: 'ticket.return', input: {} }],
      }),
    sequence: () => made('/sequences', { isOn: true, steps: [{ afterSeconds: 86_400, text: mark }] }),
    panel: () => made('/panels', { url: `${product.url}/${mark}` }),
    knowledgeSource: () => made('/knowledge/articles', { title: name(), text: mark }),
    testQuestion: () => made('/ai/test-questions', { question: name() }),
    async unansweredQuestion() {
      await recordUnanswered(shop, { question: `${mark} produto${++serial}`, ticketId: (await ticket()).id });
      const [{ id }] = await query(
        sql`SELECT max(group_id) AS id FROM unanswered_questions WHERE company_id = ${shop.companyId}`,
      );
      return id;
    },
    role: () => made('/roles', { permissions: [] }),
    savedView: async () => (await author.post('/ticket-views', { name: name(), filter: { all: [] } })).id,
    async session() {
      // From a phone, so that the session in use goes on.
      const { body } = await author
        .attempt('POST', '/auth/login', { email: author.email, password: PASSWORD })
        .set('User-Agent', 'Mobi');
      return JSON.parse(Buffer.from(body.token.split('.')[1], 'base64url').toString()).sub;
    },
    task: async () => (await author.post('/tasks', { title: name() })).id,
    invoice: async () => (await givenInvoice(product, shop)).id,
    message: async () => (await shop.messagesIn(await ticket()))[0].id,
    note: async () => (await author.post('/ticket-notes', { ticketId: (await ticket()).id, note: mark })).id,
    async optOut() {
      await shop.customer(name()).write('SAIR');
      return (await admin.get('/opt-outs')).records[0].id;
    },
    prompt: async () =>
      (await admin.post('/prompt', { name: name(), prompt: mark, queueId: sales.id, apiKey: `sk-${mark}` }))
        .id,
    queueIntegration: async () =>
      (
        await admin.post('/queueIntegration', {
          type: 'webhook',
          name: name(),
          urlN8N: `${product.url}/${mark}`,
        })
      ).id,
    queueOption: async () =>
      (
        await admin.post('/queue-options', {
          queueId: (await shop.queue({ name: name() })).id,
          title: name(),
        })
      ).id,
    quickMessage: async () => (await admin.post('/quick-messages', { shortcode: name(), geral: true })).id,
    async schedule() {
      const draft = { contactId: await contact(), body: name(), sendAt: '2099-01-01T12:00' };
      return (await author.post('/schedules', draft)).id;
    },
    tag: async () => (await admin.post('/tags', { name: name() })).id,
    queue: async () => (await shop.queue({ name: name() })).id,
    ticket: async () => (await ticket()).id,
    ticketUuid: async () => (await ticket()).uuid,
    user: async () =>
      (
        await admin.post('/users', {
          name: name(),
          email: `${mark}${serial}@example.test`,
          password: PASSWORD,
        })
      ).id,
    sentMessage: async () =>
      (await shop.system.post('/messages/send', { number: newNumber(), body: mark })).id,
    webhook: () => webhook({ active: false }),
    async webhookDelivery() {
      const id = await webhook({ active: true });
      const delivery = await admin.post(`/webhooks/${id}/test`);
      await admin.put(`/webhooks/${id}`, { active: false });
      // An attempt under way belongs to a past round now, so it records nothing and schedules no other.
      await query(sql`UPDATE webhook_deliveries SET round = round + 1 WHERE id = ${delivery.id}`);
      await query(sql`DELETE FROM jobs WHERE name = 'deliverWebhook'`);
      return delivery.id;
    },
    whatsapp: async () => {
      const { id } = await admin.post('/whatsapp', { name: name(), queueIds });
      // With no session, nothing in it changes by itself.
      return (await admin.delete(`/whatsappsession/${id}`)).id;
    },
  });

  return {
    ...shop,
    mark,
    roles: { user: shop.agent, supervisor, admin },
    make(kind, author = admin) {
      const make = makers(author)[kind];
      if (!make) throw new Error(`The isolation test cannot make a ${kind} yet`);
      return make();
    },
    async makeOneOfEach() {
      for (const [kind, make] of Object.entries(makers(admin)))
        if (!platformKinds.includes(kind)) await make();
    },
    /** Every row that the company has, once its background work is done. */
    async rows() {
      const rowsIn = (table) =>
        query(
          sql`SELECT t::text AS row FROM ${identifier(table)} t WHERE company_id = ${shop.companyId} ORDER BY 1`,
        );
      const unsettled = sql`
        SELECT 1 FROM connections WHERE company_id = ${shop.companyId} AND status = 'CONNECTED' AND (
          EXISTS (SELECT FROM connection_jobs WHERE connection_id = connections.id)
          OR EXISTS (SELECT FROM messages WHERE connection_id = connections.id AND ack < 2)
          OR EXISTS (SELECT FROM jobs WHERE company_id = connections.company_id AND name NOT IN ('sendFollowUps', 'sendSchedule', 'watchCharge')))`;
      await until(async () => (await query(unsettled)).length === 0);
      const tables = await query(sql`
        SELECT table_name FROM information_schema.columns WHERE column_name = 'company_id' AND table_schema = 'public' ORDER BY 1`);
      return Promise.all(tables.map(({ tableName }) => rowsIn(tableName)));
    },
  };
}
