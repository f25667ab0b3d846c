import { randomUUID } from 'node:crypto';

/** Travels with a message and comes back in its statuses, which so settle a send whose answer was lost. */
export const newOwnId = (): string => `balcao.${randomUUID()}`;

/** In its place for a reaction, whose statuses are about no message of ours. */
export const REACTION_MARK = 'balcao.reaction';

/** Starts the id of a menu's button, and is followed by what pressing it says. */
export const ANSWER_MARK = 'balcao:';

export const isOwnId = (id = ''): boolean => id.startsWith('balcao.');

/** A number that came from Baileys has older messages, which Meta does not know. */
export const isMetaId = (id?: string | null): id is string => id?.startsWith('wamid.') ?? false;
