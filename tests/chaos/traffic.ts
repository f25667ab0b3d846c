import { setTimeout as sleep } from 'node:timers/promises';
import { newNumber, until } from '../support/given.ts';
import { MENU } from './cast.ts';

const ONE_FILE_IN = 25;

export const fileOf = (text: string) => Buffer.from(`O arquivo de ${text}`);
export const hasFile = (index: number) => index % ONE_FILE_IN === 3;

async function writeIn({ whatsapp }, { line, number, written }) {
  const text = `Pergunta ${written.in.length}`;
  const media = hasFile(written.in.length)
    ? {
        kind: 'document',
        base64: fileOf(text).toString('base64'),
        mimetype: 'text/plain',
        fileName: 'nota.txt',
      }
    : undefined;
  written.in.push(text);
  await whatsapp.send({ from: number, to: line.number, text, media });
}

/** As an agent or as another system, each with its way to repeat a call safely. */
async function writeOut({ asAdmin }, { line, number, ticket, isByAgent, written }) {
  const body = `Resposta ${written.out.length}`;
  const clientId = `${number}-${written.out.length}`;
  const files = hasFile(written.out.length) && [{ name: 'nota.txt', bytes: fileOf(body) }];
  const path = `/messages/${ticket.id}`;
  const response = await (isByAgent
    ? asAdmin((caller) =>
        files
          ? caller.upload(path, 'medias', files, { body, clientId })
          : caller.attempt('POST', path, { body, clientId }),
      )
    : line.asSystem((caller) =>
        caller.attempt('POST', '/messages/send', { number, body }).set('Idempotency-Key', clientId),
      ));
  if (!response.ok) throw new Error(`"${body}" was refused: ${response.status} ${response.text}`);
  written.out.push(body);
}

/** Writes `count` messages each way, spread over the conversations and over so many seconds or, behind a fault, more. */
export function converse(install, cast, { count, seconds }, onWritten) {
  const { conversations } = cast;
  const start = performance.now();
  async function keepWriting(write, first: number) {
    for (let index = first; index < count; index += conversations.length) {
      await sleep(Math.max(0, start + (index / count) * seconds * 1000 - performance.now()));
      await write(conversations[first]);
      onWritten();
    }
  }
  return Promise.all(
    conversations.flatMap((_, n) => [
      keepWriting((conversation) => writeIn(install, conversation), n),
      keepWriting((conversation) => writeOut(cast, conversation), n),
    ]),
  );
}

/** A new customer greets, waits for the menu and chooses. If none comes, the checker says so. */
export async function useMenu({ whatsapp }, cast, patience: number) {
  const from = newNumber();
  const to = cast.lines.at(-1).number;
  cast.menuUsers.push(from);
  await whatsapp.send({ from, to, text: 'Oi' });
  await until(() => cast.textsOn(from).includes(MENU), { timeout: patience, interval: 200 }).catch(() => {});
  await whatsapp.send({ from, to, text: '2' });
}

/** Whether every number takes a message in and gets one out within `limit` milliseconds. */
export async function probe(install, cast, agent, limit: number) {
  const deadline = performance.now() + limit;
  const answers = cast.probes.map(async (conversation) => {
    const { number, ticket, written } = conversation;
    await Promise.all([writeIn(install, conversation), writeOut(cast, conversation)]);
    const isThrough = () =>
      cast.textsOn(number).includes(written.out.at(-1)) &&
      agent.textsIn(ticket, false).includes(written.in.at(-1));
    return until(isThrough, { timeout: deadline - performance.now(), interval: 100 }).catch(() => false);
  });
  return (await Promise.all(answers)).every(Boolean) && performance.now() < deadline;
}
