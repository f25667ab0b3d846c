import type { Actor } from '../../infra/access/index.ts';
import { publish } from '../../infra/realtime/index.ts';
import { managers, startReading } from './readSource.ts';
import { Source } from './Source.ts';
import { lockSource, sourceService } from './sourceService.ts';

// For a record of another feature whose text the base should have too. Call these in the transaction that changes it.

/** Gives the source's id. A new one is for agents. A full base fails the source, and never the record. */
export async function saveLinkedSource(
  actor: Actor,
  id: number | null,
  fields: Pick<Source, 'title' | 'text' | 'fileName'>,
): Promise<number> {
  const source = id
    ? await (await lockSource(actor, id)).update(fields)
    : await Source.create({ ...fields, companyId: actor.companyId, kind: 'linked', audience: 'agents' });
  await startReading(source);
  await sourceService.announce(actor, source.id, id ? 'update' : 'create');
  return source.id;
}

export async function removeLinkedSource({ companyId }: Actor, id: number): Promise<void> {
  await Source.destroy({ where: { companyId, id } });
  publish('knowledgeSource', { companyId, rooms: managers }, { action: 'delete', knowledgeSourceId: id });
}
