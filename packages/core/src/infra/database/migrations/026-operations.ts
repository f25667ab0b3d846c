export const operations = `
ALTER TABLE connections ADD down_since timestamptz; -- null while it is up, and once its admins have been told

ALTER TABLE sessions ADD UNIQUE (company_id, id);

-- A browser that is told of messages while Balcão is closed. It ends with the session.
CREATE TABLE push_subscriptions (
  session_id uuid PRIMARY KEY,
  company_id bigint NOT NULL,
  endpoint text NOT NULL,
  sealed_keys bytea NOT NULL,
  language text NOT NULL,
  FOREIGN KEY (company_id, session_id) REFERENCES sessions (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON push_subscriptions (company_id);
`;
