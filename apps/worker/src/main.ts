import { runProcess } from '@balcao/core';
import { startWorker } from './index.ts';

await runProcess(startWorker);
