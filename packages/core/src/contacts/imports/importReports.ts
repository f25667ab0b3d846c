import {
  describeError,
  describeRefusal,
  fillText,
  importProgress,
  importReport,
  REFUSALS_IN_A_REPORT,
  type Language,
  type RefusedRow,
  type Translated,
} from '@balcao/contracts';
import { z } from 'zod';
import { narrowed } from '../../accounts/crud/index.ts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { findOwned, query, sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { cleanCell, writeCsv } from '../../infra/spreadsheets/index.ts';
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

export const listOwnImports = ({ companyId, userId }: UserActor, isRecent: boolean): Promise<Import[]> =>
  Import.findAll(
    isRecent
      ? { where: { companyId, userId }, order: [['id', 'DESC']], limit: 20 }
      : { where: { companyId, userId, status: 'running' }, order: ['id'] },
  );

export async function reportOn(run: Import, language: Language): Promise<z.input<typeof importReport>> {
  const { status, failure, sheets, added, updated, unchanged, refused } = run;
  const counts = { added, updated, unchanged, refused };
  const message = failure
    ? describeError(failure.code, language, failure.values)
    : fillText(texts[status === 'done' ? 'done' : 'running'][language], counts);
  const refusals = (await readRefusals(run, REFUSALS_IN_A_REPORT)).map((refusal) => ({
    ...refusal,
    sheet: sheets.length > 1 ? (sheets[refusal.sheet]?.name ?? '') : '',
    reason: describeRefusal(refusal, language),
  }));
  return {
    ...narrowed(importProgress, run),
    skippedSheets: sheets.filter(({ isSkipped }) => isSkipped).map(({ name }) => name),
    message,
    error: failure?.code ?? null,
    refusals,
  };
}

/** Each row as the file had it, after its number and its reason. Each sheet has a header of its own. */
export function exportRefusals(run: Import, language: Language): AsyncIterable<string> {
  async function* pages() {
    let last: StoredRefusal | undefined;
    for (
      let page = await readRefusals(run, 200);
      page.length > 0;
      page = await readRefusals(run, 200, last)
    ) {
      yield page.flatMap((refusal) => {
        const titles = run.sheets[refusal.sheet]?.titles ?? [];
        const header =
          refusal.sheet === last?.sheet
            ? []
            : [[texts.row[language], texts.reason[language], ...titles.map(cleanCell)]];
        last = refusal;
        return [
          ...header,
          [String(refusal.row), describeRefusal(refusal, language), ...refusal.cells.map(cleanCell)],
        ];
      });
    }
  }
  return writeCsv(pages(), language);
}

type StoredRefusal = RefusedRow & { sheet: number; cells: string[] };

const readRefusals = ({ id }: Import, limit: number, after?: StoredRefusal) =>
  query<StoredRefusal>(sql`
    SELECT sheet, row_number AS "row", cause, value, cells FROM import_refusals
    WHERE import_id = ${id} AND (sheet, row_number) > (${after?.sheet ?? 0}, ${after?.row ?? 0}) ORDER BY sheet, row_number LIMIT ${limit}`);

export const pruneImports = defineJob({
  kind: 'recurring',
  name: 'pruneImports',
  every: DAY,
  async run() {
    await query(sql`DELETE FROM imports WHERE updated_at < ${fromNow(-30 * DAY)} AND status <> 'running'`);
  },
});
