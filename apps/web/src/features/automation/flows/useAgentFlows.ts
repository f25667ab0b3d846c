import { can, listFlowsForAgents } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { call, useUser } from '../../../client/index.ts';

/** Every ticket that opens asks, and agents hear no event of flows, so an answer serves for a minute. */
export function useAgentFlows() {
  const mayStart = can(useUser(), 'messages.send');
  return useQuery({
    queryKey: ['directory', 'flow', 'forAgents'],
    queryFn: mayStart ? () => call(listFlowsForAgents) : skipToken,
    staleTime: 60_000,
  });
}
