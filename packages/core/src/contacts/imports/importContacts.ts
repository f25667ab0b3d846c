import { Readable } from 'node:stream';
import type { ImportChoices } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { askWorker } from '../../infra/cluster/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { storeFile, type StoredFile } from '../../infra/files/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import { findOnlineConnection } from '../records/index.ts';
import type { Import } from './Import.ts';
import { importJob } from './importJob.ts';
import { writeNumberCell } from './numberCell.ts';
import { saveContacts } from './saveContacts.ts';
import { startImport } from './startImport.ts';

export const contactsImport = importJob<null>('importContacts', {
  save: saveContacts,
  tables: ['contacts', 'identities', 'import_changes'],
  // An event for each contact would flood every browser.
  finished: ({ companyId }, { added, updated }) => void (added + updated > 0 && askToRefetch(companyId)),
});

export const importContacts = (actor: UserActor, file: StoredFile, choices: ImportChoices): Promise<Import> =>
  startImport(actor, contactsImport, { file, fileName: file.name, target: null, choices });

/** The phone's contacts become a file, and go the way of any other. */
export async function importAddressBook(actor: UserActor): Promise<Import> {
  const connection = await findOnlineConnection(actor);
  if (!connection) throw new AppError('ERR_NO_PHONE_ONLINE');
  const people = await askWorker(connection.id, 'readAddressBook', {}, 20 * SECOND);
  if (!people) throw new AppError('ERR_ADDRESS_BOOK_UNANSWERED');

  const rows = [['name', 'number'], ...people.map(({ name, number }) => [name, writeNumberCell(number)])];
  const bytes = Readable.from(writeCsv([rows], 'en'), { objectMode: false });
  const file = await storeFile(actor, bytes, { name: 'agenda.csv', mimeType: 'text/csv' });
  return startImport(actor, contactsImport, { file, fileName: null, target: null });
}
