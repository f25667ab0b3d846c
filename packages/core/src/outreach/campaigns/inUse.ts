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
