import { runProcess } from '@balcao/core';
import { startApi } from './index.ts';

await runProcess(startApi);
