import type { api } from '@balcao/contracts';
import { sellerService, storeService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { shortListHandlers } from '../resource.ts';

export const sellers: Handlers<typeof api.sellers> = shortListHandlers(sellerService);
export const stores: Handlers<typeof api.stores> = shortListHandlers(storeService);
