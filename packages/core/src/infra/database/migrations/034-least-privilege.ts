export const leastPrivilege = `
ALTER TABLE connections RENAME history_days TO chosen_history_days;
ALTER TABLE connections
  ALTER chosen_history_days DROP NOT NULL,
  ALTER chosen_history_days DROP DEFAULT,
  ADD pairing_started_by text NOT NULL DEFAULT 'member' CHECK (pairing_started_by IN ('admin', 'manager', 'member'));
UPDATE connections SET chosen_history_days = NULL WHERE chosen_history_days = 90;
ALTER TABLE connections ADD history_days integer
  GENERATED ALWAYS AS (coalesce(chosen_history_days, CASE pairing_started_by WHEN 'admin' THEN 90 ELSE 0 END)) STORED;
`;
