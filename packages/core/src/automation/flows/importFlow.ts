import { text } from 'node:stream/consumers';
import { can, exportedFlow, MOST_FLOW_BYTES, type ExportedFlow } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { contactFieldService, isKeyAmong, readFields } from '../../contacts/fields/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { storable } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { fileTooLarge, readFile, type StoredFile } from '../../infra/files/index.ts';
import { findRecords } from '../namedRecords/index.ts';
import { createFlow } from './drafts.ts';
import { replaceReferences } from './references.ts';

/** No record has this id, so the step is marked until another is chosen. */
const NOT_HERE = Number.MAX_SAFE_INTEGER;

async function readExported(file: StoredFile): Promise<ExportedFlow> {
  if (file.size > MOST_FLOW_BYTES) throw fileTooLarge(MOST_FLOW_BYTES);
  const written = await text(await readFile(file));
  let given: unknown;
  try {
    given = storable(JSON.parse(written));
  } catch (error) {
    throw new AppError('ERR_FLOW_UNREADABLE', { values: { cause: (error as Error).message.slice(0, 200) } });
  }
  if (!exportedFlow.pick({ format: true }).safeParse(given).success)
    throw new AppError('ERR_FLOW_UNREADABLE', { values: { cause: '' } });
  return parseInput(exportedFlow, given);
}

/** Makes the fields that the company lacks, if the user may. */
export async function addMissingFields(actor: UserActor, wanted: ExportedFlow['fields']): Promise<void> {
  for (const field of can(actor, 'fields.manage') ? wanted : []) {
    const known = await readFields(actor);
    if ((await isKeyAmong(actor, known))(field.key)) continue;
    const isLabelTaken = known.some(({ label }) => label.toLowerCase() === field.label.toLowerCase());
    await contactFieldService.create(actor, {
      ...field,
      label: isLabelTaken ? `${field.label} (${field.key})` : field.label,
    });
  }
}

/** Ids mean nothing in another company, so records are found by name. */
export async function importFlow(actor: UserActor, file: StoredFile) {
  const { name, graph, fields, names } = await readExported(file);
  return withCompanyLock(actor, async () => {
    await addMissingFields(actor, fields);
    const ours = await findRecords(actor, names);
    const matched = replaceReferences(graph, ({ kind, id }) => {
      const wanted = names.find((record) => record.kind === kind && record.id === id);
      const namesakes = ours.filter((record) => record.kind === kind && record.name === wanted?.name);
      if (namesakes.some((record) => record.id === id)) return id;
      return (namesakes.length === 1 && namesakes[0]?.id) || NOT_HERE;
    });
    return createFlow(actor, name, matched);
  });
}
