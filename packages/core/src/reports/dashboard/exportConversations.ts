import {
  can,
  conversationColumnNames,
  type DrillDown,
  type Language,
  type Translated,
} from '@balcao/contracts';
import { DateTime } from 'luxon';
import type { Member } from '../../infra/access/index.ts';
import { writeCsv, type Cell } from '../../infra/spreadsheets/index.ts';
import { openDrillDown, type ConversationRow } from './conversations.ts';
import { datesOf } from './period.ts';

const ROWS_AT_A_TIME = 500;

const YES: Translated = { pt: 'Sim', en: 'Yes', es: 'Sí' };
const NO: Translated = { pt: 'Não', en: 'No', es: 'No' };

type Column = keyof typeof conversationColumnNames;

/** A row for each conversation, read as it is written. */
export async function exportConversations(actor: Member, request: DrillDown, language: Language) {
  const { selection, read } = await openDrillDown(actor, request);
  const { zone } = selection.period.first;
  const time = (instant: Date | null) =>
    instant && DateTime.fromJSDate(instant, { zone }).toFormat('yyyy-LL-dd HH:mm:ss');
  const cellsOf = (row: ConversationRow): Record<Column, Cell | undefined> => ({
    ...row,
    protocol: row.ticket?.protocol,
    // A contact with no name is shown by their number.
    contact: row.ticket?.contactName === row.number ? '' : row.ticket?.contactName,
    user: row.userName,
    queue: row.queueName,
    store: row.storeName,
    connection: row.connectionName,
    startedAt: time(row.startedAt),
    closedAt: time(row.closedAt),
    withinTarget: row.isWithinTarget === null ? null : (row.isWithinTarget ? YES : NO)[language],
  });
  const columns = (Object.keys(conversationColumnNames) as Column[]).filter(
    (column) => column !== 'number' || can(actor, 'contacts.export'),
  );

  async function* pages(): AsyncGenerator<string[][]> {
    yield [
      columns.map(
        (column) => conversationColumnNames[column][language] + (column.endsWith('Seconds') ? ' (s)' : ''),
      ),
    ];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await read({ cursor, pageNumber: 1, pageSize: ROWS_AT_A_TIME });
      yield page.conversations
        .map(cellsOf)
        .map((cells) => columns.map((column) => String(cells[column] ?? '')));
      cursor = page.nextCursor;
    }
  }
  return { period: datesOf(selection.period), text: writeCsv(pages(), language) };
}
