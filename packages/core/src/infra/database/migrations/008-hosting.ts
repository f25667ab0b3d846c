export const hosting = `
ALTER TABLE plans ADD value numeric(12, 2) NOT NULL DEFAULT 0; -- for one month

ALTER TABLE companies
  ADD email text NOT NULL DEFAULT '',
  ADD phone text NOT NULL DEFAULT '',
  ADD recurrence text NOT NULL DEFAULT 'MENSAL',
  ADD due_day smallint; -- the day of the month to return to after a short month; null for that of due_date
`;
