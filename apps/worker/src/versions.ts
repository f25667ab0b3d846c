import { createRequire } from 'node:module';
import type { WorkerVersions } from '@balcao/core';

const baileys = createRequire(import.meta.url)('@whiskeysockets/baileys/package.json') as { version: string };

export const versions: WorkerVersions = { node: process.versions.node, baileys: baileys.version };
