import type { ActionInput, ActionName, StoredFailure } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { runAction, type Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { storable, storableText, withSavepoint } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { actedHeading, type PlannedAction } from '../engine/index.ts';

const LONGEST_NOTE = 10_000;

/** One that fails costs neither the others nor the reply. A note tells agents how each went. Gives a follow-up's failure. */
export async function runPlannedActions(
  ticket: Ticket,
  actions: PlannedAction[],
): Promise<StoredFailure | undefined> {
  const actor = systemOf(ticket);
  const { botLanguage } = await readSettings(actor);
  const lines = [actedHeading[botLanguage]];
  let failure: StoredFailure | undefined;
  for (const { action, input, label } of actions) {
    try {
      await withSavepoint(() =>
        runAction(actor, action as ActionName, ticket, storable(input) as ActionInput<ActionName>),
      );
      lines.push(`✓ ${label}`);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      if (action === 'task.followUp') failure = error.toStored();
      lines.push(`✗ ${label}. ${error.toBody(botLanguage).message}`);
    }
  }
  await runAction(actor, 'ticket.note', ticket, {
    text: storableText(lines.join('\n').slice(0, LONGEST_NOTE)),
  });
  return failure;
}
