import { describePermissions, type api } from '@balcao/contracts';
import { roleService } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const roles: Handlers<typeof api.roles> = {
  ...resourceHandlers(roleService),
  listPermissions: ({ language }) => describePermissions(language),
};
