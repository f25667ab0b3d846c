import { BOT_JOBS, hasBotWork } from '../../automation/index.ts';
import { HELD } from '../../inbox/messages/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** The old install may have sent any of this after the backup, or been told not to. */
export const holdsAfterRestore = (): Sql[] => [
  sql`
    UPDATE campaigns SET is_held = true WHERE status IN ('PROGRAMADA', 'EM_ANDAMENTO') OR status = 'FINALIZADA'
      AND EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id AND (stage = 'confirmed' OR ack = 0))`,
  sql`UPDATE schedules SET held_for = 'restore' WHERE status = 'PENDENTE' AND held_for IS NULL`,
  sql`UPDATE sequence_runs SET is_held = true WHERE ending IS NULL`,
  sql`UPDATE rule_runs SET is_held = true WHERE decided_at IS NULL`,
  sql`UPDATE rules SET on_since = ${now()} WHERE on_since IS NOT NULL`,
  sql`UPDATE customer_charges SET sends_receipt = false WHERE paid_at IS NULL`,
  sql`DELETE FROM jobs WHERE name = 'sendCharge'`,
  // Any of them may have been revoked since the backup.
  sql`UPDATE api_keys SET is_held = true`,
  sql`UPDATE mailbox_cursors SET restored_at = ${now()}`,
  sql`UPDATE outbox SET due_at = ${HELD}, expires_at = ${HELD}`,
  sql`
    UPDATE jobs SET held_due_at = coalesce(held_due_at, due_at), due_at = ${HELD}
    WHERE name = ANY(${BOT_JOBS}) AND due_at IS NOT NULL
      AND EXISTS (SELECT FROM tickets WHERE id = (payload ->> 'ticketId')::bigint AND connection_id IS NOT NULL)`,
  sql`
    UPDATE connections SET bots_held_at = ${now()}
    WHERE EXISTS (SELECT FROM tickets WHERE tickets.company_id = connections.company_id AND connection_id = connections.id AND ${hasBotWork})`,
];
