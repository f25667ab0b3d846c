import type { Module } from '../infra/modules/index.ts';

export const knowledge: Module = {};
