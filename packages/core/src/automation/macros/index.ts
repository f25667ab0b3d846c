import { macros, type ActionName, type MacroStep } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { assertRoomIn, assertUnique, defineResource } from '../../accounts/crud/index.ts';
import { closingReasonService } from '../../inbox/closingReasons/index.ts';
import { tagService } from '../../inbox/tags/index.ts';
import {
  assertDestinationExists,
  runAction,
  viewTicket,
  type TicketView,
} from '../../inbox/tickets/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { CompanyRecord, sql, transaction } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';

const MOST_MACROS = 200;

@Table({ tableName: 'macros' })
export class Macro extends CompanyRecord<Macro> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.JSONB) declare steps: MacroStep[];
}

export const macroService = defineResource({
  contract: macros,
  model: Macro,
  notFound: 'ERR_NO_MACRO_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (macro) => [{ rooms: [room.everyone], record: macro }],

  async save(actor, macro, changes) {
    if (macro.isNewRecord) await assertRoomIn('macros', sql`company_id = ${actor.companyId}`, MOST_MACROS);
    for (const step of changes.steps ?? []) await assertReferencesExist(actor, step);
    macro.set(changes);
    await assertUnique(macro, 'name', 'ERR_DUPLICATED_NAME');
    await macro.save();
  },

  remove: (_actor, macro) => macro.destroy(),
});

async function assertReferencesExist(actor: Actor, { action, input }: MacroStep): Promise<void> {
  if (action === 'ticket.tag' || action === 'ticket.untag') await tagService.find(actor, input.tagId);
  if (action === 'ticket.assign') await assertDestinationExists(actor, input);
  if (action === 'ticket.resolve' && input.closingReasonId)
    await closingReasonService.find(actor, input.closingReasonId);
}

/** In one transaction, so that a step that is refused leaves nothing sent. */
export const runMacro = (actor: UserActor, id: number, ticketId: number): Promise<TicketView> =>
  transaction(async () => {
    const { steps } = await macroService.find(actor, id);
    for (const { action, input } of steps) await runAction<ActionName>(actor, action, ticketId, input);
    return viewTicket(ticketId);
  });
