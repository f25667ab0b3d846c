import { fields } from './fieldWording.ts';
import type { auditWordings } from './slots.ts';
import { actionNames, nouns } from './wording.ts';

export async function loadWording(loaders: typeof auditWordings.entries): Promise<void> {
  for (const { wording } of await Promise.all(loaders.map((load) => load()))) {
    Object.assign(nouns, wording.nouns);
    Object.assign(actionNames, wording.actionNames);
    Object.assign(fields, wording.fields);
  }
}
