import { Company, hashPassword, Plan, query, sql, User } from '@balcao/core';
import { callerOf } from './caller.ts';
import type { Product } from './product.ts';
import { until } from './until.ts';

export const PASSWORD = 'Segredo123';

let serial = 0;
const next = () => ++serial;

/** A number that no other in the file has. */
export const newNumber = () => `55119${String(80_000_001 + next() * 10)}`;

export { until };

export async function signIn(product: Product, email: string, password = PASSWORD) {
  const { token, user } = await callerOf(product.url).post('/auth/login', { email, password });
  return { ...callerOf(product.url, token), id: user.id, name: user.name, email };
}

/** A company with its admin, signed in. */
export async function givenCompany(product: Product, { plan = {}, admin: adminFields = {} } = {}) {
  const { id: planId } = await Plan.create({
    name: 'Teste',
    users: 1000,
    connections: 1000,
    queues: 1000,
    ...plan,
  });
  const { id: companyId } = await Company.create({ name: `Empresa ${next()}`, planId });
  const { email } = await User.create({
    companyId,
    name: 'Ester',
    email: `admin${next()}@example.test`,
    profile: 'admin',
    passwordHash: await hashPassword(PASSWORD),
    ...adminFields,
  });
  const admin = await signIn(product, email);
  return { companyId, admin, ...givenStaff(product, admin) };
}

/** What an admin can add to their company. */
export function givenStaff(product: Product, admin) {
  /** Puts a connection on the Cloud API, as an admin would between Meta's console and ours. */
  async function makeOfficial(id, number = newNumber()) {
    const account = await product.whatsapp.register({ number });
    const { webhookUrl: url, verifyToken } = await admin.get('/cloud-api/setup');
    await product.whatsapp.setWebhook({ number, url, verifyToken });
    await admin.put(`/whatsapp/${id}`, { isOfficial: true, ...account });
    await until(async () => (await admin.get(`/whatsapp/${id}`)).status === 'CONNECTED');
  }

  return {
    makeOfficial,
    queue: (fields = {}) =>
      admin.post('/queue', { name: `Fila ${next()}`, color: `#${100_000 + next()}`, ...fields }),
    async user(fields = {}) {
      const draft = {
        name: `Agente ${next()}`,
        email: `user${next()}@example.test`,
        password: PASSWORD,
        ...fields,
      };
      await admin.post('/users', draft);
      return signIn(product, draft.email, draft.password);
    },
    /** A connection whose QR code a phone has scanned or, with `isOfficial`, one that is set up at Meta. */
    async connection(fields = {}) {
      const { id } = await admin.post('/whatsapp', { name: `Número ${next()}`, ...fields });
      const read = () => admin.get(`/whatsapp/${id}`);
      if (fields.isOfficial) return makeOfficial(id).then(read);
      const number = newNumber();
      await product.whatsapp.pair({ qr: await until(async () => (await read()).qrcode), number });
      await until(async () => (await read()).status === 'CONNECTED' && product.whatsapp.isOnline(number));
      return read();
    },
  };
}

/** A company with one queue, an agent in it, and a paired number that leads to it. */
export async function givenShop(product: Product, connectionFields = {}) {
  const company = await givenCompany(product);
  const { admin } = company;
  const sales = await company.queue({ name: 'Vendas' });
  const token = `token-${next()}`;
  const [agent, line] = await Promise.all([
    company.user({ name: 'Rui', queueIds: [sales.id] }),
    company.connection({ queueIds: [sales.id], token, ...connectionFields }),
  ]);

  const messagesIn = async ({ id }) => (await admin.get(`/messages/${id}?pageSize=200`)).messages;

  function customer(name = 'Caio Brandão', number = newNumber()) {
    /** Newest first. */
    const tickets = async () =>
      (await admin.get('/tickets?showAll=true&pageSize=200')).tickets
        .filter(({ contact }) => contact.number === number)
        .toSorted((a, b) => b.id - a.id);
    /** Hands a message to WhatsApp, and gives its id. */
    const send = async (text, more = {}) =>
      (await product.whatsapp.send({ from: number, to: line.number, name, text, ...more })).id;
    return {
      name,
      number,
      tickets,
      send,
      /** Sends, waits until the message is stored, and gives its ticket. */
      async write(text, more = {}) {
        const id = await send(text, more);
        // Far cheaper to ask again and again than the lists below.
        const arrived = sql`SELECT FROM messages WHERE company_id = ${company.companyId} AND channel_id = ${id}`;
        await until(async () => (await query(arrived)).length > 0);
        return until(async () => {
          const [ticket] = await tickets();
          const stored = ticket && (await messagesIn(ticket)).some(({ channelId }) => channelId === id);
          return stored && admin.get(`/tickets/${ticket.id}`);
        });
      },
      /** The texts that have reached the customer's phone. */
      inbox: () => product.whatsapp.received(number).map(({ text }) => text),
    };
  }

  return {
    ...company,
    sales,
    agent,
    line,
    /** Another system, holding the connection's token. */
    system: callerOf(product.url, token),
    customer,
    messagesIn,
    textsIn: async (ticket) => (await messagesIn(ticket)).map(({ body }) => body),
    /** An agent's text that has reached the customer. */
    async delivered(ticket, body) {
      const { id } = await agent.post(`/messages/${ticket.id}`, { body });
      return until(async () => (await messagesIn(ticket)).find((each) => each.id === id && each.ack === 2));
    },
    /** A new customer whose ticket the agent has accepted. */
    async attending(text = 'Olá', name?: string) {
      const person = customer(name);
      const { id } = await person.write(text);
      return {
        customer: person,
        ticket: await agent.put(`/tickets/${id}`, { status: 'open', userId: agent.id }),
      };
    },
  };
}
