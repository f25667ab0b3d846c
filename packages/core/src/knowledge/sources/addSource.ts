import { knowledgeLimits, type KnowledgeAudience } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql, type FieldsOf } from '../../infra/database/index.ts';
import type { StoredFile } from '../../infra/files/index.ts';
import { startReading } from './readSource.ts';
import { assertRoomForPassages } from './saveText.ts';
import { Source } from './Source.ts';
import { sourceService, titleOfFile } from './sourceService.ts';

interface Draft {
  title?: string;
  audience: KnowledgeAudience;
}

export const addArticle = (actor: Actor, draft: Required<Draft> & { text: string }): Promise<Source> =>
  addSource(actor, { ...draft, kind: 'article' });

export const addFile = (
  actor: Actor,
  { id, name }: StoredFile,
  { title, audience }: Draft,
): Promise<Source> =>
  addSource(actor, { kind: 'file', title: title ?? titleOfFile(name), audience, fileId: id, fileName: name });

export const addSite = (actor: Actor, { url, title, audience }: Draft & { url: string }): Promise<Source> =>
  withCompanyLock(actor, async () => {
    const sites = sql`company_id = ${actor.companyId} AND kind = 'site'`;
    await assertRoomIn('knowledge_sources', sites, knowledgeLimits.sites);
    return addSource(actor, { kind: 'site', title: title ?? new URL(url).host, audience, url });
  });

const addSource = (actor: Actor, fields: FieldsOf<Source>) =>
  withCompanyLock(actor, async () => {
    await assertRoomIn('knowledge_sources', sql`company_id = ${actor.companyId}`, knowledgeLimits.sources);
    await assertRoomForPassages(actor, 1);
    const source = await Source.create({ ...fields, companyId: actor.companyId });
    await startReading(source);
    return sourceService.announce(actor, source.id, 'create');
  });
