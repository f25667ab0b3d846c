import { ratingScore } from '@balcao/contracts';
import { z } from 'zod';
import type { Actor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { parseInput } from '../../infra/errors/index.ts';
import { lockTicket } from './findTickets.ts';
import { recordTicketEvent } from './timeline.ts';

/** Records the customer's score, to the credit of the ticket's agent. In reports, a second one replaces the first. */
export const rateTicket = (actor: Actor, ticket: { id: number }, score: number): Promise<void> =>
  transaction(async () => {
    parseInput(z.object({ score: ratingScore }), { score });
    await recordTicketEvent(actor, await lockTicket(actor, ticket.id), 'rated', String(score));
  });
