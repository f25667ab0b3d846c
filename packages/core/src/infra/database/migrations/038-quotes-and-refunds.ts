export const quotesAndRefunds = `
ALTER TABLE quotes
  ADD revision integer NOT NULL DEFAULT 0,
  DROP CONSTRAINT quotes_status_check,
  ADD CHECK (status IN ('open', 'won', 'lost', 'void'));
-- Its message was discarded, and nobody has marked it since.
UPDATE quotes SET status = 'void'
WHERE status = 'open' AND message_id IS NULL AND ticket_id IS NOT NULL AND updated_at < created_at + interval '1 second';

-- The term or a price has changed since the monthly values were given.
ALTER TABLE consortium_motorcycles ADD needs_review boolean NOT NULL DEFAULT false;
CREATE INDEX ON consortium_motorcycles (company_id) WHERE needs_review;
UPDATE consortium_motorcycles AS link SET needs_review = true WHERE EXISTS (
  SELECT FROM consortium_motorcycle_deadlines JOIN consortium_deadlines ON id = consortium_deadline_id
  WHERE consortium_motorcycle_id = link.id AND term * value < base_value * 0.99);

ALTER TABLE charges ADD refunded numeric(14, 2) NOT NULL DEFAULT 0;
`;
