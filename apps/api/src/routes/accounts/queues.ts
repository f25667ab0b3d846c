import type { api } from '@balcao/contracts';
import { queueService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const queues: Handlers<typeof api.queues> = resourceHandlers(queueService);
