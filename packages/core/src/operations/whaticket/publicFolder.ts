import { join } from 'node:path';
import type { OldFile, OldSystem, Row } from '../moveIn/index.ts';

/** Some forks give each company a folder. */
export const pathsOf: OldSystem['folder']['pathsOf'] = (named, { formerCompanyId, folder = '' }) => {
  const relative = named.replace(/^(https?:\/\/[^/]+)?\/?public\//, '');
  return [`company${formerCompanyId}`, ''].flatMap((home) => [
    join(home, folder, relative),
    join(home, relative),
  ]);
};

export const attachmentOf = (row: Row, folder?: string): Promise<OldFile | null> =>
  row.file('mediaPath', { folder, name: row.text('mediaName'), isShared: true });
