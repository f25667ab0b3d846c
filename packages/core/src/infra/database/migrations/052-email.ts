export default `
ALTER TABLE tickets
  ADD thread text NOT NULL DEFAULT '', -- empty on a channel that has no threads
  ADD subject text NOT NULL DEFAULT '',
  ADD cc text[] NOT NULL DEFAULT '{}',
  ADD bars_bots boolean NOT NULL DEFAULT false;
DROP INDEX one_unclosed_ticket;
CREATE UNIQUE INDEX one_unclosed_ticket ON tickets (contact_id, connection_id, thread) WHERE status <> 'closed';
CREATE INDEX tickets_by_subject ON tickets USING gin (company_id, fold(subject) gin_trgm_ops)
  WITH (fastupdate = off) WHERE subject <> '';
CREATE INDEX contacts_by_email ON contacts (company_id, lower(email)) WHERE email <> '';
ALTER TABLE schedules ADD thread text NOT NULL DEFAULT ''; -- of the ticket that it was made in
ALTER TABLE sequence_runs ADD thread text NOT NULL DEFAULT '';

-- How far each mailbox has been read. Unlike a channel's keys, it outlasts a disconnection.
CREATE TABLE mailbox_cursors (
  connection_id bigint PRIMARY KEY REFERENCES connections ON DELETE CASCADE,
  address text NOT NULL,
  validity text NOT NULL,
  last_uid bigint NOT NULL,
  rescans_until bigint NOT NULL, -- mail up to this UID may be from before started_at
  started_at timestamptz NOT NULL,
  read_at timestamptz NOT NULL,
  restored_at timestamptz
);

-- So that a mail whose ticket was deleted does not come back.
CREATE TABLE seen_mails (
  connection_id bigint NOT NULL REFERENCES connections ON DELETE CASCADE,
  digest text NOT NULL,
  PRIMARY KEY (connection_id, digest)
);

-- Keeps a mail's attachments from being pruned before their messages are stored.
CREATE TABLE arrival_files (
  company_id bigint NOT NULL,
  file_id bigint PRIMARY KEY,
  arrival_id bigint NOT NULL REFERENCES arrivals ON DELETE CASCADE,
  FOREIGN KEY (company_id, file_id) REFERENCES files (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON arrival_files (arrival_id);
`;
