export const assignment = `
ALTER TABLE queues
  ADD assignment text NOT NULL DEFAULT 'off',
  ADD tickets_per_agent integer,
  ADD prefers_last_agent boolean NOT NULL DEFAULT true;

ALTER TABLE users ADD is_away boolean NOT NULL DEFAULT false;

ALTER TABLE user_queues ADD last_turn bigint NOT NULL DEFAULT 0; -- the highest was served last

CREATE INDEX ON tickets (queue_id, waiting_since) WHERE status = 'pending';
CREATE INDEX ON tickets (user_id) WHERE status = 'open';
`;
