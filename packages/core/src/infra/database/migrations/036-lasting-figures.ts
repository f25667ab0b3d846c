export const lastingFigures = `
-- A round outlives its ticket, its contact and its agent. It holds nothing about the customer but an id.
ALTER TABLE rounds
  DROP CONSTRAINT rounds_company_id_ticket_id_fkey,
  ADD FOREIGN KEY (company_id) REFERENCES companies ON DELETE CASCADE,
  ADD abandoned_at timestamptz, -- it ended without being resolved
  ADD former_user jsonb,
  DROP wait_minutes,
  DROP support_minutes,
  ADD wait_seconds integer GENERATED ALWAYS AS (
    CASE WHEN by_customer THEN round(extract(epoch FROM accepted_at - started_at)) END) STORED,
  ADD support_seconds integer GENERATED ALWAYS AS (round(extract(epoch FROM closed_at - accepted_at))) STORED;
CREATE INDEX started_rounds ON rounds (company_id, started_at, id) INCLUDE (
  user_id, queue_id, connection_id, contact_id, closed_at, abandoned_at, by_customer, reply_target, wait_seconds, reply_seconds, former_user);
CREATE INDEX resolved_rounds ON rounds (company_id, closed_at, id)
  INCLUDE (user_id, queue_id, connection_id, support_seconds, rating, reason, former_user);

ALTER TABLE quotes
  ALTER contact_id DROP NOT NULL,
  DROP CONSTRAINT quotes_company_id_contact_id_fkey,
  ADD FOREIGN KEY (company_id, contact_id) REFERENCES contacts (company_id, id) ON DELETE SET NULL (contact_id),
  ADD former_ticket_id bigint;

-- The ad or campaign that brought a ticket which has been deleted.
CREATE TABLE former_origins (
  ticket_id bigint PRIMARY KEY,
  company_id bigint NOT NULL REFERENCES companies ON DELETE CASCADE,
  origin text NOT NULL,
  origin_id text NOT NULL,
  origin_name text NOT NULL
);

-- Whose words a forwarded copy holds. Those already stored are known by being the same as their original.
ALTER TABLE messages ADD forwarded_from bigint;
-- Joined by equalities alone and never row by row, or each copy would be compared with every message.
SET LOCAL enable_nestloop = off;
UPDATE messages SET forwarded_from = originals.contact_id FROM (
  SELECT DISTINCT ON (copy.id) copy.id, coalesce(original.contact_id, tickets.contact_id) AS contact_id
  FROM messages AS copy
    JOIN messages AS original ON original.company_id = copy.company_id AND original.body = copy.body
      AND original.id < copy.id AND original.media_type = copy.media_type AND coalesce(original.file_id, 0) = coalesce(copy.file_id, 0)
      AND NOT (original.origin = 'agent' AND original.details @> '{"isForwarded": true}')
    JOIN tickets ON tickets.id = original.ticket_id
  WHERE copy.origin = 'agent' AND copy.details @> '{"isForwarded": true}' AND (copy.body <> '' OR copy.file_id IS NOT NULL)
  ORDER BY copy.id, original.id DESC
) AS originals WHERE messages.id = originals.id;
RESET enable_nestloop;
CREATE INDEX ON messages (forwarded_from) WHERE forwarded_from IS NOT NULL;
`;
