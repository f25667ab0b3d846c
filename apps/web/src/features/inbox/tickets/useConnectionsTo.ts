import { api, connections, type Connection } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, useResourceList } from '../../../client/index.ts';

/** The connections that reach a contact. Until that is known, and with no contact, the numbers. */
export function useConnectionsTo(contactId?: number) {
  const { query, rows } = useResourceList(connections);
  const { data, refetch } = useQuery({
    queryKey: ['contactConnections', contactId],
    queryFn: () => call(api.tickets.connections, { params: { id: Number(contactId) } }),
    enabled: contactId !== undefined,
    gcTime: 0,
  });
  const reaches = ({ id, abilities }: Connection) => data?.whatsappIds.includes(id) ?? abilities.numbers;
  return { query, rows: rows?.filter(reaches), ways: data?.ways, refetchWays: refetch };
}
