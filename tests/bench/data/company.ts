import { insertRows, nextId } from './insertRows.ts';

const QUEUES = ['Vendas', 'Oficina', 'Peças', 'Financeiro', 'Consórcio', 'Entregas', 'Garantia', 'Ouvidoria'];
const LANES = ['Novo', 'Em negociação', 'Aguardando crédito', 'Fechando'];
const TAGS = ['Instagram', 'Retorno', 'Urgente', 'Usada', 'Frota', 'Indicação', 'Reclamação', 'Imprensa'];

/** A company with its staff, queues and tags. The first user is its admin; agent n has the e-mail `n@company<id>.test`. */
export async function storeCompany(
  { planId, passwordHash, users: userCount, queues: queueCount },
  random,
  words,
) {
  const dated = { created_at: new Date(), updated_at: new Date() };
  const companyId = nextId('companies');
  const rowsOf = (table, drafts) =>
    drafts.map((draft) => ({ id: nextId(table), company_id: companyId, ...draft, ...dated }));
  const color = (n) => `#${(0x30_50_70 + n * 0x17_0b_09).toString(16)}`;

  const queues = rowsOf(
    'queues',
    QUEUES.slice(0, queueCount).map((name, n) => ({ name, color: color(n) })),
  );
  const tags = rowsOf(
    'tags',
    [...LANES, ...TAGS].map((name, n) => ({ name, color: color(n % 8), kanban: Number(n < LANES.length) })),
  );
  const connections = rowsOf('connections', [{ name: 'Loja', status: 'DISCONNECTED' }]);
  const users = rowsOf(
    'users',
    Array.from({ length: userCount }, (_, n) => ({
      name: words.name(),
      email: `${n}@company${companyId}.test`,
      password_hash: passwordHash,
      profile: n === 0 ? 'admin' : 'user',
    })),
  );
  // Every queue has an agent, and the busy ones have most.
  const seats = users.slice(1).flatMap((user, n) =>
    [...new Set([queues[n % queueCount], random.skewed(queues)])].map((queue) => ({
      company_id: companyId,
      user_id: user.id,
      queue_id: queue.id,
    })),
  );

  await insertRows('companies', [{ id: companyId, plan_id: planId, name: `Motos ${companyId}`, ...dated }]);
  for (const [table, rows] of Object.entries({ queues, tags, connections, users, user_queues: seats }))
    await insertRows(table, rows);
  return {
    id: companyId,
    connectionId: connections[0].id,
    queues: queues.map(({ id }) => ({
      id,
      userIds: seats.filter((seat) => seat.queue_id === id).map((seat) => seat.user_id),
    })),
    laneIds: tags.slice(0, LANES.length).map(({ id }) => id),
    tagIds: tags.slice(LANES.length).map(({ id }) => id),
  };
}
