import { query, sql } from '@balcao/core';
import { asks, does, givenFlow, inLine, says } from '../support/flows.ts';
import { newNumber, until } from '../support/given.ts';
import { differences } from './checker.ts';

const [WELCOME, QUESTION, THANKS, FAREWELL] = ['Vamos lá', 'Seu e-mail?', 'Anotado', 'Até já'];

export const givenChaosFlow = (admin) =>
  givenFlow(
    admin,
    inLine(
      [
        says(WELCOME),
        asks(QUESTION, 'email', 'email'),
        does('ticket.note', { text: 'Passou' }),
        says(THANKS),
        { type: 'wait', seconds: 1 },
        { type: 'handOver', text: FAREWELL },
      ],
      [{ kind: 'keyword', words: ['cadastro'] }],
    ),
  );

/** A new customer starts the flow, waits for its question and answers. Gives their number. */
export async function useFlow({ whatsapp }, cast, patience: number) {
  const [from, to] = [newNumber(), cast.lines[0].number];
  await whatsapp.send({ from, to, text: 'cadastro' });
  await until(() => cast.textsOn(from).includes(QUESTION), { timeout: patience, interval: 200 }).catch(
    () => {},
  );
  await whatsapp.send({ from, to, text: `${from}@example.test` });
  return from;
}

export async function checkFlows(cast, numbers: string[]) {
  const findings = [];
  for (const number of numbers) {
    const done = await query(sql`
      SELECT text FROM contacts JOIN tickets ON contact_id = contacts.id JOIN ticket_events ON ticket_id = tickets.id
      WHERE number = ${number} AND kind = 'note' ORDER BY ticket_events.id`);
    const notes = ['Passou', `Respostas do cliente\nE-mail: ${number}@example.test`];
    findings.push(
      ...differences(
        `from the flow to ${number}`,
        [WELCOME, QUESTION, THANKS, FAREWELL],
        cast.textsOn(number),
      ),
      ...differences(
        `noted by the flow for ${number}`,
        notes,
        done.map(({ text }) => text),
      ),
    );
  }
  return findings;
}
