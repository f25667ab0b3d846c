import { attended } from './attended.ts';
import { resolved } from './resolved.ts';
import { waiting } from './waiting.ts';

/** Oldest first. */
export const conversations = [...resolved, ...attended, ...waiting];
