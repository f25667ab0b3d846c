import { pruneEvents } from './events/index.ts';
import { pruneFiles, StoredFile } from './files/index.ts';
import { deliverMail } from './mail/index.ts';
import type { Module } from './modules/index.ts';

export const infra: Module = {
  models: [StoredFile],
  jobs: [deliverMail, pruneEvents, pruneFiles],
};
