export const integrations = `
ALTER TABLE integrations
  ADD project_name text NOT NULL DEFAULT '',
  ADD sealed_key bytea,
  ADD service_account text NOT NULL DEFAULT '',
  ADD language text NOT NULL DEFAULT 'pt-BR',
  ADD url text NOT NULL DEFAULT '',
  ADD typebot_slug text NOT NULL DEFAULT '',
  ADD typebot_expires integer NOT NULL DEFAULT 1,
  ADD typebot_delay_message integer NOT NULL DEFAULT 1000,
  ADD typebot_keyword_finish text NOT NULL DEFAULT '',
  ADD typebot_keyword_restart text NOT NULL DEFAULT '',
  ADD typebot_unknown_message text NOT NULL DEFAULT '',
  ADD typebot_restart_message text NOT NULL DEFAULT '';

-- Of a secret setting, whose value only says that there is one.
ALTER TABLE settings ADD sealed bytea;
`;
