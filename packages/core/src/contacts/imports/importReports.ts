import {
  describeError,
  describeRefusal,
  fillText,
  REFUSALS_IN_A_REPORT,
  type ImportReport,
  type Language,
  type RefusedRow,
  type Translated,
} from '@balcao/contracts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { findOwned, query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import { Import } from './Import.ts';

const texts = {
  running: {
    pt: 'A importação está em andamento.',
    en: 'The import is running.',
    es: 'La importación está en curso.',
  },
  done: {
    pt: 'Adicionados: {added}. Atualizados: {updated}. Sem mudança: {unchanged}. Recusados: {refused}.',
    en: 'Added: {added}. Updated: {updated}. Unchanged: {unchanged}. Refused: {refused}.',
    es: 'Añadidos: {added}. Actualizados: {updated}. Sin cambios: {unchanged}. Rechazados: {refused}.',
  },
  row: { pt: 'Linha', en: 'Row', es: 'Fila' },
  reason: { pt: 'Motivo', en: 'Reason', es: 'Motivo' },
} satisfies Record<string, Translated>;

export async function findImport(actor: UserActor, id: number): Promise<Import> {
  const run = await findOwned(Import, { companyId: actor.companyId, id }, 'ERR_NO_IMPORT_FOUND');
  if (run.contactListId !== null) authorize(actor, 'campaigns.manage');
  return run;
}

export const listRunningImports = ({ companyId, userId }: UserActor): Promise<Import[]> =>
  Import.findAll({ where: { companyId, userId, status: 'running' }, order: ['id'] });

export async function reportOn(run: Import, language: Language): Promise<ImportReport> {
  const { id, fileName, contactListId, status, failure, total, handled, added, updated, unchanged, refused } =
    run;
  const counts = { added, updated, unchanged, refused };
  const message = failure
    ? describeError(failure.code, language, failure.values)
    : fillText(texts[status === 'done' ? 'done' : 'running'][language], counts);
  const refusals = (await readRefusals(run, 0, REFUSALS_IN_A_REPORT)).map((refusal) => ({
    ...refusal,
    reason: describeRefusal(refusal, language),
  }));
  return {
    id,
    fileName,
    contactListId,
    status,
    total,
    handled,
    ...counts,
    message,
    error: failure?.code ?? null,
    refusals,
  };
}

export function exportRefusals(run: Import, language: Language): AsyncIterable<string> {
  async function* pages() {
    yield [[texts.row[language], texts.reason[language]]];
    for (let after: number | undefined = 0; after !== undefined;) {
      const page: RefusedRow[] = await readRefusals(run, after, 1000);
      yield page.map((refusal) => [String(refusal.row), describeRefusal(refusal, language)]);
      after = page.at(-1)?.row;
    }
  }
  return writeCsv(pages(), language);
}

const readRefusals = ({ id }: Import, after: number, limit: number) =>
  query<RefusedRow>(sql`
    SELECT row_number AS "row", cause, value FROM import_refusals
    WHERE import_id = ${id} AND row_number > ${after} ORDER BY row_number LIMIT ${limit}`);

export const pruneImports = defineJob({
  kind: 'recurring',
  name: 'pruneImports',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM imports WHERE updated_at < ${fromNow(-30 * DAY)} AND status <> 'running'`);
  },
});
