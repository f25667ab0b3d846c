import { readChannelKeys, type KeyChange, type Lease } from '@balcao/core';
import { LRUCache } from 'lru-cache';

/** Characters of keys that one link keeps at hand: about 400 conversations. */
const ROOM = 2 ** 20;
const ABSENT = '';

/** Only the lease's holder writes a number's keys, so what it has last read or written is what is stored. */
export function createKeyCache(lease: Lease) {
  const known = new LRUCache<string, string>({
    maxSize: ROOM,
    sizeCalculation: (value, name) => value.length + name.length,
  });
  let writes = 0;

  return {
    async read(type: string, ids: string[]): Promise<Map<string, string>> {
      const found = new Map(ids.map((id) => [id, known.get(`${type} ${id}`)]));
      const missing = ids.filter((id) => found.get(id) === undefined);
      if (missing.length > 0) {
        const writesBefore = writes;
        const stored = await readChannelKeys(lease, type, missing);
        for (const id of missing) {
          found.set(id, stored.get(id));
          // A write that ended meanwhile may be newer than what was read.
          if (writes === writesBefore) known.set(`${type} ${id}`, stored.get(id) ?? ABSENT);
        }
      }
      return new Map([...found].filter((entry): entry is [string, string] => Boolean(entry[1])));
    },
    noteWritten(changes: KeyChange[]): void {
      if (changes.length > 0) writes++;
      for (const { type, id, value } of changes) known.set(`${type} ${id}`, value ?? ABSENT);
    },
  };
}
