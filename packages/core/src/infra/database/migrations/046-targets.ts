export const targets = `
ALTER TABLE queues
  ADD next_reply_target integer,
  ADD resolution_target integer,
  ADD reassigns_when_late boolean NOT NULL DEFAULT false,
  ADD targets_set_at timestamptz NOT NULL DEFAULT now(); -- nobody is told of what fell due before
-- The one target used to colour every wait.
UPDATE queues SET next_reply_target = reply_target;

ALTER TABLE rounds ADD has_missed_reply boolean NOT NULL DEFAULT false;
ALTER TABLE tickets ADD resumed_at timestamptz; -- when its bot or its snooze last ended

CREATE TABLE ticket_targets (
  company_id bigint NOT NULL,
  ticket_id bigint NOT NULL,
  kind text NOT NULL,
  queue_id bigint NOT NULL, -- with starts_at and minutes, what its times were worked out from
  starts_at timestamptz NOT NULL,
  minutes integer NOT NULL,
  warns_at timestamptz NOT NULL,
  due_at timestamptz NOT NULL,
  stage text NOT NULL CHECK (stage IN ('running', 'warned', 'missed')),
  is_stale boolean NOT NULL DEFAULT false, -- the opening hours have changed since
  PRIMARY KEY (ticket_id, kind),
  FOREIGN KEY (company_id, ticket_id) REFERENCES tickets (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON ticket_targets (company_id);

CREATE TABLE weekly_summaries (
  company_id bigint NOT NULL,
  user_id bigint PRIMARY KEY,
  is_wanted boolean, -- null leaves it to their role
  last_week date, -- the Monday on which the last one was due
  FOREIGN KEY (company_id, user_id) REFERENCES users (company_id, id) ON DELETE CASCADE
);
`;
