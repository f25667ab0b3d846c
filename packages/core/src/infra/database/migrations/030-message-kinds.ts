export const messageKinds = `
ALTER TABLE messages ADD votes jsonb NOT NULL DEFAULT '[]';
CREATE INDEX messages_voted ON messages (company_id) WHERE votes <> '[]';

-- By connection: after how many seconds the chat's messages disappear, and since when.
ALTER TABLE contacts ADD timers jsonb NOT NULL DEFAULT '{}';
`;
