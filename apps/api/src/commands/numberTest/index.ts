import { Connection, recordAuditEntry, showNumberTest, startNumberTest, systemOf } from '@balcao/core';
import { walkThrough } from './walkThrough.ts';

export async function testNumber(idOrName: string): Promise<void> {
  const connection = await chooseConnection(idOrName);
  if (!connection) return void (process.exitCode = 1);
  const { id, name, status, downReason } = connection;
  const actor = systemOf(connection);

  if (status === 'CONNECTED') {
    await startNumberTest(actor, id);
    await recordAuditEntry(actor, { kind: 'change', action: 'numberTests.start', subject: name });
    console.log(`Testing ${name}. You need a second phone with WhatsApp.`);
    const { ending, steps } = await walkThrough(connection);
    if (ending !== 'finished') console.log(`\nThe test ${ending} before its last step.`);
    if (ending !== 'finished' || steps.some(({ state }) => state === 'failed')) process.exitCode = 1;
  } else {
    const reason = downReason ? `${status}, ${downReason}` : status;
    console.error(
      `${name} is not connected (${reason}). Connect it on the Connections page, and run this again.`,
    );
    process.exitCode = 1;
  }
  console.log(`\nThis report holds no personal data:\n\n${(await showNumberTest(actor, id)).report}`);
}

/** Among all companies'. An id wins over a name, so that each connection can be chosen in some way. */
async function chooseConnection(idOrName: string): Promise<Connection | undefined> {
  const all = await Connection.findAll({ order: ['id'] });
  const wanted = idOrName.trim().toLowerCase();
  const named = all.filter(({ name }) => name.toLowerCase() === wanted);
  const chosen = all.find(({ id }) => String(id) === wanted) ?? (named.length === 1 ? named[0] : undefined);
  if (chosen) return chosen;

  if (named.length > 0) console.error(`Several connections are named "${idOrName}". Give the id of one:`);
  else
    console.error(
      `No connection has the id or name "${idOrName}". There are${all.length > 0 ? ':' : ' none.'}`,
    );
  for (const { id, name, companyId, status } of named.length > 0 ? named : all)
    console.error(`${String(id).padStart(6)}  ${name} (company ${companyId}, ${status})`);
  return undefined;
}
