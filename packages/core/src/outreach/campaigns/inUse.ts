import type { Use } from '../../accounts/crud/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Campaign } from './Campaign.ts';

/** Refuses to delete what a scheduled or running campaign needs. Any other campaign just loses it. */
export const refuseIfCampaignUses =
  (field: 'connectionId' | 'contactListId' | 'tagId' | 'fileListId') =>
  async ({ id }: { id: number }): Promise<void> => {
    const users = await Campaign.findAll({
      where: { [field]: id, status: ['PROGRAMADA', 'EM_ANDAMENTO'] },
      order: ['id'],
    });
    if (users.length > 0)
      throw new AppError('ERR_USED_BY_CAMPAIGN', {
        values: { names: users.map(({ name }) => name).join(', ') },
      });
  };

/** A draft that lost a segment which it leaves out would go to those people too. Only a finished campaign may lose one. */
export async function campaignsUsingSegment({
  segment,
  isDeleted,
}: {
  segment: { id: number; companyId: number };
  isDeleted: boolean;
}): Promise<Use> {
  if (isDeleted)
    await query(sql`
      UPDATE campaigns SET segment_ids = array_remove(segment_ids, ${segment.id}), excluded_segment_ids = array_remove(excluded_segment_ids, ${segment.id})
      WHERE company_id = ${segment.companyId} AND status = 'FINALIZADA' AND ${segment.id} = ANY(segment_ids || excluded_segment_ids)`);
  return {
    wording: { pt: 'campanhas ({names})', en: 'campaigns ({names})', es: 'campañas ({names})' },
    rows: sql`
    SELECT name FROM campaigns WHERE company_id = ${segment.companyId} AND ${segment.id} = ANY(segment_ids || excluded_segment_ids)
      AND (${isDeleted} OR (started_at IS NULL AND status = 'PROGRAMADA'))`,
  };
}
