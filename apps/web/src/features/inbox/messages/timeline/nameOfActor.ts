import type { TimelineEntry } from '@balcao/contracts';

/** A key may have been given a person's name. */
export const nameOfActor = ({ name, apiKeyId }: NonNullable<TimelineEntry['actor']>): string =>
  apiKeyId ? `${name} (API)` : name;
