import { connections, type Connection } from '@balcao/contracts';
import { useResourceList } from '../../client/index.ts';

/** The connection with that id, if it goes through Meta's official API. */
export const useOfficial = (connectionId: unknown): Connection | undefined =>
  useResourceList(connections).rows?.find(({ id, isOfficial }) => id === connectionId && isOfficial);
