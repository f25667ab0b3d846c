export const storage = `
-- The size of each company's files. As with ticket_tallies, a change adds a row, and a routine sums them.
CREATE TABLE file_tallies (
  of_company bigint NOT NULL,
  bytes bigint NOT NULL,
  is_summed boolean NOT NULL DEFAULT false
);
CREATE INDEX ON file_tallies (of_company);

CREATE FUNCTION tally_file() RETURNS trigger LANGUAGE plpgsql AS $body$
BEGIN
  IF NEW.size IS DISTINCT FROM OLD.size THEN
    INSERT INTO file_tallies VALUES (coalesce(NEW.company_id, OLD.company_id), coalesce(NEW.size, 0) - coalesce(OLD.size, 0));
  END IF;
  RETURN NULL;
END $body$;
CREATE TRIGGER tally_file AFTER INSERT OR DELETE OR UPDATE OF size ON files FOR EACH ROW EXECUTE FUNCTION tally_file();

INSERT INTO file_tallies SELECT company_id, sum(size), true FROM files GROUP BY company_id;

-- Twice what its largest company uses, so that the upgrade refuses nobody's uploads. The owner's plan stays unlimited.
ALTER TABLE plans ADD storage_gigabytes double precision NOT NULL DEFAULT 10;
UPDATE plans SET storage_gigabytes = greatest(
  storage_gigabytes,
  CASE WHEN users >= 100000 THEN 100000 END,
  (SELECT ceil(2 * max(bytes) / 2 ^ 30) FROM file_tallies JOIN companies ON companies.id = of_company WHERE plan_id = plans.id));
`;
