export const speed = `
-- Folding a text costs ten times what comparing it does.
ALTER TABLE messages ADD folded_body text GENERATED ALWAYS AS (fold(body)) STORED;
DROP INDEX messages_company_id_fold_idx;
-- Every search reads the whole pending list, so it is kept short.
CREATE INDEX ON messages USING gin (company_id, folded_body gin_trgm_ops) WITH (gin_pending_list_limit = 512);

ALTER TABLE contacts ADD folded_name text GENERATED ALWAYS AS (fold(name)) STORED;
DROP INDEX contacts_company_id_fold_idx;
CREATE INDEX ON contacts USING gin (company_id, folded_name gin_trgm_ops) WITH (gin_pending_list_limit = 512);

-- A copy of ticket_tags, so that a list can filter by tag without a join.
ALTER TABLE tickets ADD tag_ids bigint[] NOT NULL DEFAULT '{}';
UPDATE tickets SET tag_ids = ARRAY(SELECT tag_id FROM ticket_tags WHERE ticket_id = tickets.id)
  WHERE id IN (SELECT ticket_id FROM ticket_tags);

CREATE FUNCTION copy_ticket_tag() RETURNS trigger LANGUAGE plpgsql AS $body$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    UPDATE tickets SET tag_ids = array_remove(tag_ids, OLD.tag_id) WHERE id = OLD.ticket_id;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    UPDATE tickets SET tag_ids = array_remove(tag_ids, NEW.tag_id) || NEW.tag_id WHERE id = NEW.ticket_id;
  END IF;
  RETURN NULL;
END $body$;
CREATE TRIGGER copy_ticket_tag AFTER INSERT OR UPDATE OR DELETE ON ticket_tags
  FOR EACH ROW EXECUTE FUNCTION copy_ticket_tag();

-- How many tickets stand in each place. A change adds rows of +1 and -1, so that no two writers wait for one
-- counter, and a routine sums them. No foreign key: a deleted company's rows cancel out.
CREATE TABLE ticket_tallies (
  of_company bigint NOT NULL,
  tag_id bigint NOT NULL, -- 0 counts every ticket
  status text NOT NULL,
  origin text NOT NULL,
  queue_id bigint,
  user_id bigint,
  is_snoozed boolean NOT NULL,
  unread_messages integer NOT NULL, -- 1 for any number
  total integer NOT NULL,
  is_summed boolean NOT NULL DEFAULT false
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 500);
CREATE INDEX ON ticket_tallies (of_company, tag_id, status);
CREATE INDEX ON ticket_tallies (of_company) WHERE NOT is_summed;

CREATE FUNCTION tally_ticket() RETURNS trigger LANGUAGE plpgsql AS $body$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO ticket_tallies SELECT OLD.company_id, unnest(OLD.tag_ids || 0::bigint), OLD.status, OLD.origin,
      OLD.queue_id, OLD.user_id, OLD.is_snoozed, least(OLD.unread_messages, 1), -1;
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO ticket_tallies SELECT NEW.company_id, unnest(NEW.tag_ids || 0::bigint), NEW.status, NEW.origin,
      NEW.queue_id, NEW.user_id, NEW.is_snoozed, least(NEW.unread_messages, 1), 1;
  END IF;
  RETURN NULL;
END $body$;
CREATE TRIGGER tally_ticket AFTER INSERT OR DELETE ON tickets FOR EACH ROW EXECUTE FUNCTION tally_ticket();
CREATE TRIGGER tally_moved_ticket AFTER UPDATE ON tickets FOR EACH ROW WHEN (
  (OLD.status, OLD.origin, OLD.queue_id, OLD.user_id, OLD.is_snoozed, OLD.unread_messages > 0, OLD.tag_ids) IS DISTINCT FROM
  (NEW.status, NEW.origin, NEW.queue_id, NEW.user_id, NEW.is_snoozed, NEW.unread_messages > 0, NEW.tag_ids)
) EXECUTE FUNCTION tally_ticket();

INSERT INTO ticket_tallies
  SELECT company_id, tag_id, status, origin, queue_id, user_id, is_snoozed, least(unread_messages, 1), count(*), true
  FROM tickets, unnest(tag_ids || 0::bigint) AS tag_id GROUP BY 1, 2, 3, 4, 5, 6, 7, 8;

-- Each list has an index in its own order, which holds what decides who sees a ticket.
DROP INDEX tickets_company_id_status_updated_at_id_queue_id_user_id_or_idx;
CREATE INDEX all_tickets ON tickets (company_id, updated_at, id) INCLUDE (status, queue_id, user_id, contact_id);
CREATE INDEX resolved_tickets ON tickets (company_id, updated_at, id) INCLUDE (status, queue_id, user_id, is_snoozed, tag_ids)
  WHERE status = 'closed' AND origin <> 'campaign';
CREATE INDEX resolved_by_agent ON tickets (user_id, updated_at, id) WHERE status = 'closed' AND user_id IS NOT NULL;
CREATE INDEX tickets_by_status ON tickets (company_id, status, updated_at, id) INCLUDE (queue_id, user_id, is_snoozed)
  WHERE status <> 'closed';
CREATE INDEX unclosed_tickets ON tickets (company_id, updated_at, id) INCLUDE (status, queue_id, user_id, tag_ids)
  WHERE status <> 'closed';
CREATE INDEX tickets_by_wait ON tickets (company_id, status, coalesce(waiting_since, '2200-01-01Z'), id);
CREATE INDEX unread_tickets ON tickets (company_id, updated_at, id) WHERE unread_messages > 0;
CREATE INDEX snoozed_tickets ON tickets (company_id, updated_at, id) WHERE is_snoozed;
CREATE INDEX tickets_by_creation ON tickets (company_id, created_at);
CREATE INDEX tagged_tickets ON tickets USING gin (tag_ids) WITH (fastupdate = off);
-- An index answers by itself only for pages that have been vacuumed.
ALTER TABLE tickets SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_insert_scale_factor = 0.02);

DROP INDEX rounds_company_id_started_at_idx, rounds_company_id_closed_at_idx;
CREATE INDEX started_rounds ON rounds (company_id, started_at)
  INCLUDE (user_id, queue_id, connection_id, contact_id, closed_at, by_customer, reply_target, wait_minutes, reply_seconds);
CREATE INDEX resolved_rounds ON rounds (company_id, closed_at) INCLUDE (user_id, queue_id, connection_id, support_minutes, rating, reason);
ALTER TABLE rounds SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_insert_scale_factor = 0.02);
`;
