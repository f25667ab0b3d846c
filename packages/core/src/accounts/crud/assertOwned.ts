import type { ErrorCode } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

const targets = {
  promptId: ['prompts', 'ERR_NO_PROMPT_FOUND'],
  integrationId: ['integrations', 'ERR_NO_INTEGRATION_FOUND'],
  ownerId: ['users', 'ERR_NO_USER_FOUND'],
  tagId: ['tags', 'ERR_NO_TAG_FOUND'],
  storeId: ['stores', 'ERR_NO_STORE_FOUND'],
  whatsappId: ['connections', 'ERR_NO_WAPP_FOUND'],
  transferQueueId: ['queues', 'ERR_NO_QUEUE_FOUND'],
} as const satisfies Record<string, [string, ErrorCode]>;

type References = Partial<Record<keyof typeof targets, number | null>>;

/** Refuses an id that is not the company's, for features that cannot import the one that keeps the record. */
export async function assertOwned({ companyId }: Actor, references: References): Promise<void> {
  for (const [field, [table, notFound]] of Object.entries(targets)) {
    const id = references[field as keyof References];
    if (!id) continue;
    const found = await query(
      sql`SELECT id FROM ${identifier(table)} WHERE company_id = ${companyId} AND id = ${id}`,
    );
    if (found.length === 0) throw new AppError(notFound, { field });
  }
}
