export const prompts = `
ALTER TABLE prompts
  ADD prompt text NOT NULL,
  ADD sealed_api_key bytea NOT NULL,
  ADD base_url text NOT NULL DEFAULT '',
  ADD model text NOT NULL DEFAULT '',
  ADD transcription_model text NOT NULL DEFAULT '',
  ADD max_tokens integer NOT NULL,
  ADD temperature double precision NOT NULL,
  ADD max_messages integer NOT NULL,
  ADD voice text NOT NULL,
  ADD sealed_voice_key bytea,
  ADD voice_region text NOT NULL DEFAULT '';
`;
