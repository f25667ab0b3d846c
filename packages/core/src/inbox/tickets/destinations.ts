import { permissionsOf, type TicketChanges } from '@balcao/contracts';
import { queueService } from '../../accounts/queues/index.ts';
import { userService } from '../../accounts/users/index.ts';
import { connectionService } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';

type Place = Pick<TicketChanges, 'userId' | 'queueId' | 'whatsappId'>;

export async function assertPlaceExists(actor: Actor, { userId, queueId, whatsappId }: Place): Promise<void> {
  if (queueId) await queueService.find(actor, queueId);
  if (whatsappId) await connectionService.find(actor, whatsappId);
  if (userId) await userService.find(actor, userId);
}

export async function assertDestinationExists(actor: Actor, changes: TicketChanges): Promise<void> {
  const { status, userId, queueId, whatsappId } = changes;
  await assertPlaceExists(actor, { queueId, whatsappId });
  if (!userId || userId === actor.userId) return;
  const user = await userService.find(actor, userId);
  if (status === 'closed') return;
  if (!user.active) throw new AppError('ERR_ASSIGNEE_DISABLED', { field: 'userId' });
  if (!permissionsOf(user).includes('tickets.read'))
    throw new AppError('ERR_ASSIGNEE_SEES_NO_TICKETS', { field: 'userId' });
}
