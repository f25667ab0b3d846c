import type { HeldKind } from '@balcao/contracts';
import {
  discardBotWork,
  discardRuleRuns,
  heldBotTickets,
  releaseBotWork,
  releaseRuleRuns,
} from '../../automation/index.ts';
import { failHeldMessages, HELD, releaseHeldMessages } from '../../inbox/messages/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import {
  discardCampaign,
  discardSchedule,
  discardSequenceRuns,
  releaseCampaign,
  releaseSchedule,
  releaseSequenceRuns,
} from '../../outreach/index.ts';

export type Decision = 'release' | 'discard';

interface Kind extends Record<Decision, (actor: UserActor, id: number) => Promise<unknown>> {
  /** Gives the columns of `heldItem`, and `company_id`. */
  items: Sql;
}

export const kinds: Record<HeldKind, Kind> = {
  campaigns: {
    items: sql`
      SELECT company_id, id, 'restore' AS reason, name, scheduled_at AS at,
        coalesce(template ->> 'name', nullif(texts ->> 'message1', ''), '') AS text,
        CASE WHEN started_at IS NOT NULL THEN (
          SELECT count(*) FROM campaign_shippings WHERE campaign_id = campaigns.id AND (stage IN ('waiting', 'confirmed') OR ack = 0)
        ) END AS customers
      FROM campaigns WHERE is_held`,
    release: releaseCampaign,
    discard: discardCampaign,
  },
  schedules: {
    items: sql`
      SELECT schedules.company_id, schedules.id, held_for AS reason, name, send_at AS at, body AS text, NULL::bigint AS customers
      FROM schedules JOIN contacts ON contacts.id = contact_id WHERE held_for IS NOT NULL`,
    release: releaseSchedule,
    discard: discardSchedule,
  },
  sequences: {
    items: sql`
      SELECT company_id, id, 'restore' AS reason, name, at, steps -> 0 ->> 'text' AS text, customers FROM sequences JOIN (
        SELECT sequence_id AS id, min(due_at) AS at, count(*) AS customers FROM sequence_runs WHERE is_held GROUP BY 1) AS runs USING (id)`,
    release: releaseSequenceRuns,
    discard: discardSequenceRuns,
  },
  rules: {
    items: sql`
      SELECT company_id, id, 'restore' AS reason, name, at, '' AS text, customers FROM rules JOIN (
        SELECT rule_id AS id, min(due_at) AS at, count(DISTINCT contact_id) AS customers FROM rule_runs WHERE is_held GROUP BY 1) AS runs USING (id)`,
    release: releaseRuleRuns,
    discard: discardRuleRuns,
  },
  messages: {
    // A held campaign's are decided with it.
    items: sql`
      SELECT DISTINCT outbox.company_id, messages.id, 'restore' AS reason, name, sent_at AS at, NULL::bigint AS customers,
        coalesce(nullif(body, ''), details #>> '{media,name}', '') AS text
      FROM outbox JOIN messages ON messages.id = message_id JOIN contacts ON contacts.id = outbox.contact_id
      WHERE due_at = ${HELD} AND NOT EXISTS (SELECT FROM campaigns WHERE id = (details #>> '{campaign,id}')::bigint AND is_held)`,
    release: (_actor, id) => releaseHeldMessages(sql`id = ${id}`),
    discard: (_actor, id) => failHeldMessages(sql`id = ${id}`),
  },
  bots: {
    items: sql`
      SELECT company_id, id, 'restore' AS reason, name, NULL::timestamptz AS at, '' AS text,
        (SELECT count(*) FROM ${heldBotTickets}) AS customers
      FROM connections WHERE bots_held_at IS NOT NULL`,
    release: releaseBotWork,
    discard: discardBotWork,
  },
};
