import { campaignerOf } from '../outreach/campaign.ts';
import { givenCompany, newNumber, until } from '../support/given.ts';
import { givenFollowUps } from './followUps.ts';
import { insistingAs } from './insist.ts';
import { givenPaymentAccount } from '../support/sales.ts';

export const MENU = 'Olá!\n\n*1* - Vendas\n*2* - Oficina';
export const GREETING = 'Um mecânico já vem.';

/** A company with three numbers, and everybody who will write or be written to. */
export async function castOf(install, { customersPerLine, rounds, recipientsPerRound, seconds }) {
  const { whatsapp } = install;
  const company = await givenCompany(install);
  const { admin } = company;
  const sales = await company.queue({ name: 'Vendas', orderQueue: 1 });
  const workshop = await company.queue({ name: 'Oficina', orderQueue: 2, greetingMessage: GREETING });
  const lineWith = async (token, fields) => ({
    ...(await company.connection({ token, queueIds: [sales.id], ...fields })),
    asSystem: insistingAs(install, token),
  });
  const lines = await Promise.all([
    lineWith('first-token', {}),
    lineWith('second-token', {}),
    lineWith('menu-token', { queueIds: [sales.id, workshop.id], greetingMessage: 'Olá!' }),
  ]);

  /** The agent has written first, so no bot speaks in it. */
  async function conversationOn(line, isByAgent = true) {
    const number = newNumber();
    const contact = await admin.post('/contacts', { name: `Cliente ${number}`, number });
    const ticket = await admin.post('/tickets', {
      contactId: contact.id,
      whatsappId: line.id,
      queueId: sales.id,
    });
    // `written` is the ledger: what each side has handed over, in order.
    return { line, number, ticket, isByAgent, written: { in: [], out: [] } };
  }

  const conversations = [];
  for (let n = 0; n < customersPerLine; n++)
    conversations.push(...(await Promise.all(lines.map((line) => conversationOn(line, n % 2 === 0)))));
  const probes = await Promise.all(lines.map((line) => conversationOn(line)));

  const campaigner = await campaignerOf({ ...company, line: lines[0] });
  const campaigns = [];
  const schedules = [];
  const buyers = [];
  await givenPaymentAccount(install, admin);
  for (let round = 0; round < rounds; round++) {
    const numbers = Array.from({ length: recipientsPerRound }, newNumber);
    const text = `Oferta ${round}`;
    const people = numbers.map((number) => ({ name: 'Cliente', number }));
    campaigns.push({ ...(await campaigner.draft(people, { name: text, message1: text })), numbers, text });

    buyers.push(await conversationOn(lines[1]));
    const { number, ticket } = await conversationOn(lines[0]);
    const sendAt = new Date(Date.now() + 3000 + (round / rounds) * seconds * 1000);
    const body = `Lembrete ${round}`;
    await admin.post('/schedules', { contactId: ticket.contactId, whatsappId: lines[0].id, body, sendAt });
    schedules.push({ numbers: [number], text: body, sendAt });
  }
  const silent = await givenFollowUps(admin, rounds, () => conversationOn(lines[0]));
  await until(() => lines.every(({ number }) => whatsapp.isOnline(number)));

  return {
    admin,
    sales,
    asAdmin: insistingAs(install, admin.token),
    lines,
    conversations,
    probes,
    campaigns,
    schedules,
    buyers,
    silent,
    /** The customers who have gone through the menu. */
    menuUsers: [],
    textsOn: (number) => whatsapp.received(number).map(({ text }) => text),
  };
}
