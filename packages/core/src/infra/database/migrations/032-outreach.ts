export const outreach = `
ALTER TABLE campaigns ADD pause_reason text, ADD is_held boolean NOT NULL DEFAULT false;
UPDATE campaigns SET pause_reason = 'refusals' WHERE is_paused;
ALTER TABLE campaigns DROP is_paused;
ALTER TABLE campaign_shippings ADD is_retry boolean NOT NULL DEFAULT false;

ALTER TABLE schedules
  ADD held_for text,
  ADD ticket_id bigint, -- the contact's when it was saved, whose viewers see it
  ADD FOREIGN KEY (company_id, ticket_id) REFERENCES tickets (company_id, id) ON DELETE SET NULL (ticket_id);
CREATE INDEX ON schedules (ticket_id) WHERE ticket_id IS NOT NULL;
CREATE INDEX ON schedules (company_id) WHERE held_for IS NOT NULL;
UPDATE schedules SET ticket_id = (
  SELECT id FROM tickets WHERE contact_id = schedules.contact_id
  ORDER BY connection_id = schedules.connection_id DESC NULLS LAST, status = 'closed', id DESC LIMIT 1)
WHERE message_id IS NULL;
UPDATE schedules SET held_for = 'author'
WHERE status = 'PENDENTE' AND NOT EXISTS (SELECT FROM users WHERE id = user_id AND active);

-- After a restore, until an admin decides.
ALTER TABLE connections ADD bots_held_at timestamptz;
ALTER TABLE jobs ADD held_due_at timestamptz;

-- Sign-up turned this on wherever the plan had campaigns, and it outlasted the plan.
UPDATE settings SET value = 'false' FROM companies JOIN plans ON plans.id = plan_id
WHERE key = 'campaignsEnabled' AND companies.id = settings.company_id AND use_campaigns;
`;
