import { Router } from 'express';
import type { FakeService, ServiceOptions } from '../channels/index.ts';

export const startMailboxes = (_options: ServiceOptions): Promise<FakeService> =>
  Promise.resolve({ channels: {}, routes: Router(), settings: {}, close() {} });
