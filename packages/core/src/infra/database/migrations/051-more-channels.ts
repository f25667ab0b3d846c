export default `
ALTER TABLE connections ADD account_name text;
ALTER TABLE identities ADD label text;
ALTER TABLE outbox ADD address jsonb; -- set once its ticket has moved to another channel

-- A visitor reads only what was written by or to them, whatever becomes of their contact and tickets.
CREATE INDEX visitors_messages ON messages (split_part(channel_id, ':', 2), id) WHERE channel_id LIKE 'site:%';

CREATE TABLE visitor_codes (
  company_id bigint NOT NULL,
  contact_id bigint PRIMARY KEY,
  code text NOT NULL,
  expires_at timestamptz NOT NULL,
  UNIQUE (company_id, code),
  FOREIGN KEY (company_id, contact_id) REFERENCES contacts (company_id, id) ON DELETE CASCADE
);
`;
