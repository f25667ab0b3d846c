import fs from 'node:fs';
import { Ack } from '@balcao/contracts';
import { query, sql } from '@balcao/core';
import { GREETING, MENU } from './cast.ts';
import { FOLLOW_UPS } from './followUps.ts';
import { fileOf, hasFile } from './traffic.ts';

/** How what was `found` differs from what was `written`, each text of which is unique. */
export function differences(where: string, written: string[], found: string[]) {
  const counts = Map.groupBy(found, (text) => text);
  const places = new Map(written.map((text, index) => [text, index]));
  const known = [...counts.keys()].filter((text) => places.has(text));
  const texts = {
    lost: written.filter((text) => !counts.has(text)),
    repeated: known.filter((text) => counts.get(text).length > 1),
    'out of order': known.filter((text, index) => places.get(text) < places.get(known[index - 1])),
    unexpected: [...counts.keys()].filter((text) => !places.has(text)),
  };
  return Object.entries(texts).flatMap(([kind, list]) =>
    list.map((text) => ({ kind, what: `"${text}" ${where}` })),
  );
}

/** Compares the ledger with the database, the customers' phones and the agent's screen. */
export async function check({ whatsapp, logFile, environment }, cast, agent) {
  const findings = [];
  for (const { number, line, ticket, isByAgent, written } of [...cast.conversations, ...cast.probes]) {
    const stored = await query(sql`
      SELECT body, from_me, ack, path FROM messages LEFT JOIN files ON files.id = file_id
      WHERE ticket_id = ${ticket.id} ORDER BY sent_at, messages.id`);
    const compare = (where, expected, found) =>
      findings.push(...differences(`${where} (${number})`, expected, found));
    const textsOf = (isWanted) => stored.filter(isWanted).map(({ body }) => body);
    compare(
      'in the database',
      written.in,
      textsOf(({ fromMe }) => !fromMe),
    );
    compare(
      'as sent in the database',
      written.out,
      textsOf(({ fromMe, ack }) => fromMe && ack >= Ack.sent),
    );
    compare("on the customer's phone", written.out, cast.textsOn(number));
    compare("on the agent's screen", written.in, agent.textsIn(ticket, false));
    compare("on the agent's screen", written.out, agent.textsIn(ticket, true));

    const filesOf = (texts) => texts.filter((_, index) => hasFile(index)).map((text) => String(fileOf(text)));
    const downloaded = [];
    for (const { path } of stored.filter(({ fromMe, path }) => !fromMe && path))
      downloaded.push(String((await cast.asAdmin((caller) => caller.download(`/public/${path}`))).body));
    compare('in the file store', filesOf(written.in), downloaded);
    const delivered = [];
    for (const { id } of whatsapp.received(number).filter(({ media }) => media))
      delivered.push(String((await whatsapp.media({ number, with: line.number, id })).bytes));
    compare("on the customer's phone", isByAgent ? filesOf(written.out) : [], delivered);
  }

  for (const { numbers, text } of [...cast.campaigns, ...cast.schedules])
    for (const number of numbers)
      findings.push(...differences(`for ${number}`, [text], cast.textsOn(number)));
  for (const number of cast.menuUsers)
    findings.push(...differences(`from the bot to ${number}`, [MENU, GREETING], cast.textsOn(number)));
  for (const { number } of cast.silent)
    findings.push(...differences(`as a follow-up to ${number}`, FOLLOW_UPS, cast.textsOn(number)));
  for (const { name, target } of await query(sql`SELECT * FROM chaos.stale_writes`))
    findings.push({ kind: 'stale write', what: `${name} wrote to ${target}` });

  const secrets = [
    cast.admin.token,
    '-token',
    ...['DATABASE_URL', 'REDIS_URL'].map((name) => new URL(environment[name]).password),
  ];
  const logged = fs.readFileSync(logFile, 'utf8').match(/^(api|worker).*/gm);
  // The texts are in Portuguese, so that no sentence of the log's own passes for one.
  for (const line of logged)
    if (
      /(Pergunta|Resposta|Oferta|Lembrete) \d/.test(line) ||
      secrets.some((secret) => line.includes(secret))
    )
      findings.push({ kind: 'text or secret in a log', what: line });
  return findings;
}
