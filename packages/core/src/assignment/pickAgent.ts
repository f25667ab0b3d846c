import type { Queue } from '../queues/index.ts';

export interface Agent {
  id: number;
  openTickets: number;
  lastTurn: number;
}

export interface Waiting {
  lastAgentId: number | null;
  /** Those who put the ticket back in line do not get it again. */
  returnedBy: number[];
}

type Policy = Pick<Queue, 'assignment' | 'ticketsPerAgent' | 'prefersLastAgent'>;

export function pickAgent(policy: Policy, agents: Agent[], ticket: Waiting): Agent | undefined {
  const able = agents.filter(
    ({ id, openTickets }) =>
      openTickets < (policy.ticketsPerAgent ?? Infinity) && !ticket.returnedBy.includes(id),
  );
  const load = (agent: Agent) => (policy.assignment === 'leastBusy' ? agent.openTickets : 0);
  return (
    able.find(({ id }) => policy.prefersLastAgent && id === ticket.lastAgentId) ??
    able.toSorted((a, b) => load(a) - load(b) || a.lastTurn - b.lastTurn || a.id - b.id)[0]
  );
}
