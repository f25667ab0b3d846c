/** In place of our own id for a reaction, whose statuses are about no message of ours. */
export const REACTION_MARK = 'balcao.reaction';

/** A number that came from Baileys has older messages, which Meta does not know. */
export const isMetaId = (id?: string | null): id is string => id?.startsWith('wamid.') ?? false;
