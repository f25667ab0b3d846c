import { setTimeout as sleep } from 'node:timers/promises';
import { Ack } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import { email } from '../email/driver.ts';
import { instagram, messenger } from '../meta/driver.ts';
import { siteChat, visitorOf } from '../siteChat/driver.ts';
import { until } from '../support/until.ts';
import { telegram } from '../telegram/driver.ts';
import { differences } from './checker.ts';
import { insistingAs } from './insist.ts';

/** A visitor's browser tries again through an API's death. The other channels' servers do that by themselves. */
const insistingSiteChat = {
  ...siteChat,
  async connect(install, admin, fields) {
    const { line } = await siteChat.connect(install, admin, fields);
    return {
      line,
      customer: (name) =>
        visitorOf(install, line, { form: { name } }, (token) => insistingAs(install, token)),
    };
  },
};

const DRIVERS = [insistingSiteChat, instagram, messenger, email, telegram];
const SECONDS_APART = 3;

/** One conversation on each channel but WhatsApp, which an agent has accepted. */
export function conversationsElsewhere(install, { admin, sales }) {
  return Promise.all(
    DRIVERS.map(async (driver) => {
      const { name } = driver;
      const channel = await driver.connect(install, admin, { name, queueIds: [sales.id] });
      const customer = await channel.customer('Cliente');
      await customer.send('Pergunta 0');
      const { id } = await until(
        async () => (await query(sql`SELECT id FROM tickets WHERE connection_id = ${channel.line.id}`))[0],
      );
      const ticket = await admin.put(`/tickets/${id}`, { status: 'open' });
      return { name, channel, customer, ticket, written: { in: ['Pergunta 0'], out: [] } };
    }),
  );
}

export function converseElsewhere({ asAdmin, elsewhere }, { seconds }) {
  async function keepWriting(texts: string[], word: string, write) {
    for (let turn = 0; turn < seconds / SECONDS_APART; turn++) {
      const text = `${word} ${texts.length}`;
      await Promise.all([write(text), sleep(SECONDS_APART * 1000)]);
      texts.push(text);
    }
  }
  return Promise.all(
    elsewhere.flatMap(({ customer, ticket, written }) => [
      keepWriting(written.in, 'Pergunta', (text) => customer.send(text)),
      keepWriting(written.out, 'Resposta', (body) =>
        asAdmin((caller) => caller.attempt('POST', `/messages/${ticket.id}`, { body, clientId: body })),
      ),
    ]),
  );
}

/** Where a second attempt would arrive twice, a reply that a fault cut off may be missing, but only if the agent is told so. */
export async function checkElsewhere({ elsewhere }, agent) {
  const findings = [];
  for (const { name, channel, customer, ticket, written } of elsewhere) {
    const stored = await query(
      sql`SELECT body, from_me, ack, failure FROM messages WHERE ticket_id = ${ticket.id} ORDER BY id`,
    );
    const textsOf = (isWanted) => stored.filter(isWanted).map(({ body }) => body);
    const doubted = channel.line.abilities.ownIds
      ? []
      : textsOf(({ failure }) => failure === 'ERR_SENDING_UNCERTAIN');
    const received = await customer.inbox();
    const due = written.out.filter((text) => received.includes(text) || !doubted.includes(text));
    findings.push(
      ...differences(
        `in the database, from ${name}`,
        written.in,
        textsOf(({ fromMe }) => !fromMe),
      ),
      ...differences(`on the agent's screen, from ${name}`, written.in, agent.textsIn(ticket, false)),
      ...differences(
        `in the database, to ${name}`,
        written.out,
        textsOf(({ fromMe, ack, body }) => fromMe && (ack >= Ack.sent || doubted.includes(body))),
      ),
      ...differences(`with the customer on ${name}`, due, received),
    );
  }
  return findings;
}

/** Whether every customer's message has been stored, since a channel's server may be waiting to deliver one again. */
export async function isAllStoredElsewhere({ elsewhere }) {
  const stored = await query(
    sql`SELECT FROM messages WHERE NOT from_me AND ticket_id = ANY(${elsewhere.map(({ ticket }) => ticket.id)})`,
  );
  return stored.length >= elsewhere.flatMap(({ written }) => written.in).length;
}
