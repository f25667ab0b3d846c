import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(fileURLToPath(new URL('../..', import.meta.url)));

/** Holds every program that the commands install for themselves. Deleting it loses nothing. */
export const toolsFolder = path.join(root, '.tools');
