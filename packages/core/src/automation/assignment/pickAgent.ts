import type { Queue } from '../../accounts/queues/index.ts';

export interface Agent {
  id: number;
  openTickets: number;
  lastTurn: number;
  /** Empty for one who serves every store. */
  storeIds?: number[];
}

export interface Waiting {
  lastAgentId: number | null;
  storeId?: number | null;
  /** Those who put the ticket back in line do not get it again. */
  returnedBy: number[];
}

type Policy = Pick<Queue, 'assignment' | 'ticketsPerAgent' | 'prefersLastAgent'>;

export const hasRoom = (policy: Policy, agent: Agent): boolean =>
  agent.openTickets < (policy.ticketsPerAgent ?? Infinity);

export function pickAgent(policy: Policy, agents: Agent[], ticket: Waiting): Agent | undefined {
  const serves = ({ storeIds = [] }: Agent) =>
    !ticket.storeId || storeIds.length === 0 || storeIds.includes(ticket.storeId);
  const able = agents.filter(
    (agent) => hasRoom(policy, agent) && serves(agent) && !ticket.returnedBy.includes(agent.id),
  );
  const load = (agent: Agent) => (policy.assignment === 'leastBusy' ? agent.openTickets : 0);
  return (
    able.find(({ id }) => policy.prefersLastAgent && id === ticket.lastAgentId) ??
    able.toSorted((a, b) => load(a) - load(b) || a.lastTurn - b.lastTurn || a.id - b.id)[0]
  );
}
