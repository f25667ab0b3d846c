export const cloudApi = `
ALTER TABLE connections
  ADD phone_number_id text NOT NULL DEFAULT '',
  ADD business_account_id text NOT NULL DEFAULT '',
  ADD sealed_api_key bytea,
  ADD sealed_app_secret bytea,
  ADD daily_limit integer,
  ADD has_heard_meta boolean NOT NULL DEFAULT false;

-- A connection may change its channel while arrivals of the former one wait.
ALTER TABLE arrivals ADD channel text NOT NULL DEFAULT 'baileys';

-- It may have left, by a channel on which sending it again would deliver it twice.
ALTER TABLE outbox ADD is_in_doubt boolean NOT NULL DEFAULT false;

-- What Meta lets a number send to one customer.
CREATE TABLE sending_rights (
  contact_id bigint NOT NULL REFERENCES contacts ON DELETE CASCADE,
  connection_id bigint NOT NULL REFERENCES connections ON DELETE CASCADE,
  wrote_at timestamptz,
  refuses_marketing boolean NOT NULL DEFAULT false,
  chose_at timestamptz NOT NULL DEFAULT '-infinity',
  PRIMARY KEY (contact_id, connection_id)
);

CREATE TABLE message_templates (
  connection_id bigint NOT NULL REFERENCES connections ON DELETE CASCADE,
  name text NOT NULL,
  language text NOT NULL,
  template jsonb NOT NULL,
  PRIMARY KEY (connection_id, name, language)
);

ALTER TABLE schedules ADD template jsonb;
ALTER TABLE campaigns ADD template jsonb;
`;
