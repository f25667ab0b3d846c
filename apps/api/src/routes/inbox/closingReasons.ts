import type { api } from '@balcao/contracts';
import { closingReasonService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const closingReasons: Handlers<typeof api.closingReasons> = resourceHandlers(closingReasonService);
