export const inboxSafeguards = `
ALTER TABLE files ADD digest text; -- SHA-256 of its bytes
ALTER TABLE messages ADD client_digest text; -- of what was asked under its client_id

CREATE INDEX failed_replies ON messages (ticket_id) WHERE ack = -1 AND origin <> 'campaign';

CREATE INDEX documents_by_name ON messages USING gin (company_id, fold(details #>> '{media,name}') gin_trgm_ops)
  WITH (fastupdate = off) WHERE media_type = 'application';
CREATE INDEX notes_by_text ON ticket_events USING gin (company_id, fold(text) gin_trgm_ops)
  WITH (fastupdate = off) WHERE kind IN ('note', 'transferred', 'merged') AND text <> '';

-- Every number of a contact that has several, for search.
ALTER TABLE contacts ADD merged_numbers text NOT NULL DEFAULT '';
UPDATE contacts SET merged_numbers = numbers FROM (
  SELECT contact_id, string_agg(substr(alias, 8), ' ') AS numbers FROM contact_aliases
  WHERE alias LIKE 'number:%' GROUP BY contact_id HAVING count(*) > 1
) AS merged WHERE id = contact_id;
CREATE INDEX merged_contacts ON contacts (company_id) WHERE merged_numbers <> '';
`;
