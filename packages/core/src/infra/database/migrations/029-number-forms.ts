export const numberForms = `
-- The canonical form of a Mexican or Argentine number, or null for one that has it already.
CREATE FUNCTION pg_temp.respelled(number text) RETURNS text IMMUTABLE RETURN CASE
  WHEN number ~ '^521[2-9][0-9]{9}$' THEN '52' || substr(number, 4)
  WHEN number ~ '^54[1-3][0-9]{9}$' THEN '549' || substr(number, 3)
END;

-- Campaigns. Nobody gets one twice, and the report keeps both rows of a person who already has.
DELETE FROM campaign_shippings WHERE id IN (
  SELECT CASE WHEN old.stage = 'waiting' AND twin.stage <> 'skipped' OR old.stage = 'skipped' THEN old.id ELSE twin.id END
  FROM campaign_shippings AS old
    JOIN campaign_shippings AS twin ON twin.campaign_id = old.campaign_id AND twin.person = pg_temp.respelled(old.person)
  WHERE 'waiting' IN (old.stage, twin.stage));
UPDATE campaign_shippings AS old SET person = pg_temp.respelled(person)
WHERE pg_temp.respelled(person) IS NOT NULL
  AND NOT EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = old.campaign_id AND person = pg_temp.respelled(old.person));
-- So that erasing the contact still finds such a second row.
UPDATE campaign_shippings AS old SET contact_id = (
  SELECT min(contact_id) FROM contact_aliases
  WHERE company_id = old.company_id AND alias IN ('number:' || old.person, 'number:' || pg_temp.respelled(old.person)))
WHERE contact_id IS NULL AND pg_temp.respelled(person) IS NOT NULL;

-- Opt-outs. A keyword outlasts a choice made in WhatsApp's settings.
WITH old AS (DELETE FROM opt_outs WHERE pg_temp.respelled(person) IS NOT NULL RETURNING *)
INSERT INTO opt_outs (id, company_id, person, contact_id, keyword, created_at)
SELECT id, company_id, pg_temp.respelled(person), contact_id, keyword, created_at FROM old
ON CONFLICT (company_id, person) DO UPDATE SET
  contact_id = coalesce(opt_outs.contact_id, excluded.contact_id),
  keyword = coalesce(nullif(opt_outs.keyword, 'WhatsApp'), excluded.keyword),
  created_at = least(opt_outs.created_at, excluded.created_at);

-- Lists hold a person once.
WITH old AS (
  DELETE FROM contact_list_items AS old USING contact_list_items AS twin
  WHERE (twin.company_id, twin.number_key, twin.contact_list_id) = (old.company_id, pg_temp.respelled(old.number_key), old.contact_list_id)
  RETURNING old.*, twin.id AS twin_id)
UPDATE contact_list_items AS twin SET
  name = CASE WHEN twin.name IN ('', twin.number) THEN old.name ELSE twin.name END,
  email = coalesce(nullif(twin.email, ''), old.email),
  number = CASE WHEN old.is_whatsapp_valid THEN old.number ELSE twin.number END,
  is_whatsapp_valid = old.is_whatsapp_valid OR twin.is_whatsapp_valid
FROM old WHERE twin.id = old.twin_id;
UPDATE contact_list_items SET number_key = pg_temp.respelled(number_key) WHERE pg_temp.respelled(number_key) IS NOT NULL;
UPDATE contact_lists SET (contacts_count, valid_count, unchecked_count) = (
  SELECT count(*), count(*) FILTER (WHERE is_whatsapp_valid), count(*) - count(is_whatsapp_valid)
  FROM contact_list_items WHERE contact_list_id = contact_lists.id)
WHERE id IN (SELECT contact_list_id FROM contact_list_items WHERE number_key ~ '^5[24]');

-- Contacts. An alias whose other form is taken stays until the job has made its two contacts one.
UPDATE contact_aliases AS old SET alias = 'number:' || pg_temp.respelled(substr(alias, 8))
WHERE alias LIKE 'number:%' AND pg_temp.respelled(substr(alias, 8)) IS NOT NULL AND NOT EXISTS (
  SELECT FROM contact_aliases WHERE company_id = old.company_id AND alias = 'number:' || pg_temp.respelled(substr(old.alias, 8)));
INSERT INTO jobs (company_id, name, payload, due_at)
SELECT company_id, 'mergeDuplicateContacts', jsonb_build_object('number', substr(alias, 8)), now()
FROM contact_aliases WHERE alias LIKE 'number:%' AND pg_temp.respelled(substr(alias, 8)) IS NOT NULL;

DROP FUNCTION pg_temp.respelled;
`;
