import type { Module } from '../infra/modules/index.ts';
import { alertOfHeldWork } from './heldWork/index.ts';

export const operations: Module = {
  jobs: [alertOfHeldWork],
};
