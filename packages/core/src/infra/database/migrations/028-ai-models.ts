export const aiModels = `
ALTER TABLE prompts ADD adaptation jsonb; -- what its model was found not to take

-- OpenAI retires these. Other servers keep the names.
UPDATE prompts SET transcription_model = ''
WHERE transcription_model IN ('whisper-1', 'gpt-4o-transcribe') AND (base_url = '' OR base_url ~* '^https://api[.]openai[.]com(/|$)');

-- The former defaults cut answers short, and restarted the flow of a customer who took a minute.
UPDATE prompts SET max_tokens = 1000 WHERE max_tokens = 100;
UPDATE integrations SET typebot_expires = 1440 WHERE type = 'typebot' AND typebot_expires = 1;
ALTER TABLE integrations ALTER typebot_expires SET DEFAULT 1440;
`;
