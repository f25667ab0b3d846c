import { PART_MARK } from '@balcao/core';
import { isOwnId } from '../ids.ts';

/** Starts the id that we give to what has no `mid`: a comment, or the click on an ad. */
export const NO_MID = 'event.';

/** By which Meta knows a stored message, if it does. */
export const midOf = (channelId: string | null | undefined): string | undefined =>
  channelId && !isOwnId(channelId) && !channelId.startsWith(NO_MID)
    ? channelId.split(PART_MARK)[0]
    : undefined;
