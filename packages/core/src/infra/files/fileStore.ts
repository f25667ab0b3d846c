import { config } from '../runtime/index.ts';
import { bucketStore } from './bucketStore.ts';
import { folderStore } from './folderStore.ts';
import type { FileStore } from './store.ts';

export const fileStore = (): FileStore => (config().S3_BUCKET ? bucketStore : folderStore);
