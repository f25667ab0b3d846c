import { connections, type Abilities, type Connection } from '@balcao/contracts';
import { useResourceList } from '../../../client/index.ts';

export const useConnection = (connectionId: unknown): Connection | undefined =>
  useResourceList(connections).rows?.find(({ id }) => id === connectionId);

/** The WhatsApp connections, for what goes by phone numbers. */
export function useNumbers() {
  const { query, rows } = useResourceList(connections);
  return { query, rows: rows?.filter(({ abilities }) => abilities.numbers) };
}

/** The connection with that id, if its channel has the ability. */
export function useConnectionWith(ability: keyof Abilities, connectionId: unknown): Connection | undefined {
  const connection = useConnection(connectionId);
  return connection?.abilities[ability] ? connection : undefined;
}
