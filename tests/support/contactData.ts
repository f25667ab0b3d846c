import { text as readText } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';

/** The files of a contact's data export, as texts by their names. */
export async function exportedFiles(admin, contactId) {
  const archive = await fromBufferPromise((await admin.download(`/contacts/${contactId}/data`)).body);
  const files = {};
  for await (const entry of archive.eachEntry())
    files[entry.fileName] = await readText(await archive.openReadStreamPromise(entry));
  return files;
}
