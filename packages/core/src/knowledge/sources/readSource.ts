import { knowledgeSources } from '@balcao/contracts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange, query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';
import { DAY, fromNow, HOUR } from '../../infra/runtime/index.ts';
import { contentOf } from './contentOf.ts';
import { prepareText, saveText } from './saveText.ts';
import { Source } from './Source.ts';
import { alertOfStaleSites } from './staleSites.ts';

const EXCERPT_LENGTH = 2000;

interface Reading {
  sourceId: number;
  revision: number;
}

export const managers = [room.holders(knowledgeSources.manage)];

/** Has the source's text taken anew: an article's at once, and any other's by a job. The old text answers until then. */
export async function startReading(source: Source): Promise<void> {
  await source.update({ status: 'reading', failure: null, revision: source.revision + 1 });
  if (source.kind === 'article') return saveText(source, await prepareText(source, [{ text: source.text }]));
  const job = source.kind === 'site' ? readSite : readSource;
  await scheduleJob(systemOf(source), job, { sourceId: source.id, revision: source.revision });
}

const reading = {
  kind: 'external',
  perCompany: 1,
  tries: 3,
  run: (_actor: unknown, payload: Reading, signal: AbortSignal) =>
    read(payload, signal).catch((error: unknown) => {
      // A fault in the file or the site would only come again.
      if (!(error instanceof AppError) || signal.aborted) throw error;
      return fail(payload, error);
    }),
  giveUp: (_actor: unknown, payload: Reading) => fail(payload, new AppError('ERR_INTERNAL')),
} as const;

/** One at a time, since each may take a processor and much memory. */
export const readSource = defineJob<Reading>({ ...reading, name: 'readSource', atOnce: 1 });

/** Apart from files, which a slow site would keep waiting. */
export const readSite = defineJob<Reading>({ ...reading, name: 'readSite', atOnce: 2 });

async function read({ sourceId: id, revision }: Reading, signal: AbortSignal): Promise<void> {
  const found = await Source.findOne({ where: { id, revision } });
  if (!found) return;
  const { pages, ...counts } = await contentOf(found, signal);
  const prepared = await prepareText(found, pages);
  await unlessOutdated({ sourceId: id, revision }, async (source) => {
    const start = prepared.passages.slice(0, 10).map(({ text }) => text);
    if (source.kind !== 'linked') source.text = start.join('\n\n').slice(0, EXCERPT_LENGTH).toWellFormed();
    await source.set(counts).save();
    await saveText(source, prepared);
  });
}

const fail = (payload: Reading, error: AppError) =>
  unlessOutdated(payload, (source) => source.update({ status: 'failed', failure: error.toStored() }));

const unlessOutdated = ({ sourceId: id, revision }: Reading, change: (source: Source) => Promise<unknown>) =>
  transaction(async () => {
    const source = await Source.findOne({ where: { id, revision }, ...forChange });
    if (!source) return;
    await change(source);
    announce(source);
  });

const announce = (source: Source) =>
  publish(
    'knowledgeSource',
    { companyId: source.companyId, rooms: managers },
    { action: 'update', knowledgeSource: source },
  );

export const refreshSites = defineJob({
  kind: 'recurring',
  name: 'refreshSites',
  every: HOUR,
  async run() {
    await alertOfStaleSites();
    const due = await query<{ id: number }>(sql`
      SELECT id FROM knowledge_sources
      WHERE kind = 'site' AND status <> 'reading' AND updated_at < ${fromNow(-DAY)} FOR NO KEY UPDATE SKIP LOCKED`);
    for (const source of await Source.findAll({ where: { id: due.map(({ id }) => id) } })) {
      await startReading(source);
      announce(source);
    }
  },
});
