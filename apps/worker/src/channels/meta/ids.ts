import { randomUUID } from 'node:crypto';

/** Travels with a message and comes back in its statuses or its echo, which so settle a send whose answer was lost. */
export const newOwnId = (): string => `balcao.${randomUUID()}`;

export const isOwnId = (id = ''): boolean => id.startsWith('balcao.');

/** Starts the id of a menu's button, and is followed by what pressing it says. */
export const ANSWER_MARK = 'balcao:';
