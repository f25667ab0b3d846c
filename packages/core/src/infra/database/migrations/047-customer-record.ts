/** An index holds 32 columns, and `contact_figures` needs four for other things. */
const PLACES = Array.from({ length: 28 }, (_, index) => index + 1);
const FIGURE_COLUMNS = PLACES.map((place) => `figure_${place}`).join(', ');
const FIGURES = PLACES.map((place) => `figures[${place}]`).join(', ');

export const customerRecord = `
ALTER TABLE companies ADD fields_made integer NOT NULL DEFAULT 0;

CREATE TABLE contact_fields (
  id bigint PRIMARY KEY, -- the company's id, and then five digits that count its fields
  company_id bigint NOT NULL REFERENCES companies ON DELETE CASCADE,
  key text NOT NULL,
  label text NOT NULL,
  type text NOT NULL,
  choices jsonb NOT NULL DEFAULT '[]',
  import_id bigint, -- that made it, and whose undo removes it
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL
);
CREATE UNIQUE INDEX ON contact_fields (company_id, lower(key));

ALTER TABLE contacts
  ADD fields jsonb NOT NULL DEFAULT '{}', -- by the field's id. extra_info keeps what has no field
  ADD tag_ids bigint[] NOT NULL DEFAULT '{}',
  ADD owner_id bigint,
  ADD store_id bigint,
  ADD origin jsonb,
  ADD consented_at timestamptz,
  ADD is_bot_disabled boolean NOT NULL DEFAULT false,
  ADD FOREIGN KEY (company_id, owner_id) REFERENCES users (company_id, id) ON DELETE SET NULL (owner_id),
  ADD FOREIGN KEY (company_id, store_id) REFERENCES stores (company_id, id) ON DELETE SET NULL (store_id);

-- Each company's 200 commonest extra fields become its fields. A contact's second value of one name stays where it was.
CREATE TEMPORARY TABLE extras ON COMMIT DROP AS
  SELECT company_id, id AS contact_id, place, extra, extra ->> 'name' AS name, fold(trim(extra ->> 'name')) AS folded,
    trim(extra ->> 'value') <> '' AND row_number() OVER (PARTITION BY id, fold(trim(extra ->> 'name')) ORDER BY place) = 1 AS is_first
  FROM contacts, jsonb_array_elements(extra_info) WITH ORDINALITY AS listed (extra, place);

DO $$
DECLARE
  found record;
  plain text;
  free text;
  turn integer;
BEGIN
  FOR found IN
    SELECT * FROM (
      SELECT company_id, folded, trim(mode() WITHIN GROUP (ORDER BY name)) AS label, avg(place) AS place,
        row_number() OVER (PARTITION BY company_id ORDER BY count(*) DESC, folded) AS rank
      FROM extras WHERE is_first AND length(folded) BETWEEN 1 AND 200 GROUP BY company_id, folded) AS names
    WHERE rank <= 200 ORDER BY company_id, place, rank
  LOOP
    plain := ltrim(regexp_replace(found.folded, '[^a-z0-9]+', '_', 'g'), '_');
    plain := rtrim(left(CASE WHEN plain ~ '^[a-z]' THEN plain ELSE 'campo_' || plain END, 40), '_');
    free := plain;
    turn := 1;
    WHILE free IN ('name', 'nome', 'firstname', 'numero', 'email', 'ms', 'hora', 'protocol', 'number', 'tag', 'owner', 'store',
        'origin', 'originname', 'createdat', 'wroteat', 'consent', 'optedout', 'gotcampaign', 'answeredcampaign', 'dealstage', 'boughtat', 'unpaidcharge')
      OR EXISTS (SELECT FROM contact_fields WHERE company_id = found.company_id AND lower(key) = free)
      OR EXISTS (SELECT FROM campaign_settings, jsonb_array_elements(chosen -> 'variables') AS variable
        WHERE company_id = found.company_id AND fold(variable ->> 'key') = free)
    LOOP
      turn := turn + 1;
      free := plain || '_' || turn;
    END LOOP;
    UPDATE companies SET fields_made = fields_made + 1 WHERE id = found.company_id RETURNING fields_made INTO turn;
    INSERT INTO contact_fields (id, company_id, key, label, type, created_at, updated_at)
    VALUES (found.company_id * 100000 + turn, found.company_id, free, found.label, 'text', now(), now());
  END LOOP;
END $$;

UPDATE contacts SET fields = moved.fields, extra_info = moved.rest
FROM (
  SELECT contact_id, coalesce(jsonb_object_agg(field.id, trim(extra ->> 'value')) FILTER (WHERE field.id IS NOT NULL), '{}') AS fields,
    coalesce(jsonb_agg(extra ORDER BY place) FILTER (WHERE field.id IS NULL), '[]') AS rest
  FROM extras LEFT JOIN contact_fields AS field ON is_first AND field.company_id = extras.company_id AND fold(label) = folded
  GROUP BY contact_id) AS moved
WHERE id = contact_id;

DROP INDEX messages_contact_id_idx;
CREATE INDEX customers_messages ON messages (contact_id, sent_at) WHERE contact_id IS NOT NULL;

UPDATE contacts SET origin = jsonb_build_object('kind', 'ad', 'id', details #>> '{ad,id}', 'name', details #>> '{ad,title}')
FROM messages AS click
WHERE click.contact_id = contacts.id AND details ? 'ad'
  AND NOT EXISTS (SELECT FROM messages WHERE contact_id = contacts.id AND sent_at < click.sent_at);

UPDATE contacts SET origin = jsonb_build_object('kind', 'campaign', 'id', campaigns.id::text, 'name', campaigns.name)
FROM campaign_shippings JOIN campaigns ON campaigns.id = campaign_id
WHERE contact_id = contacts.id AND contacts.created_at BETWEEN queued_at - interval '5 seconds' AND queued_at;

CREATE FUNCTION plain_words(value text) RETURNS text IMMUTABLE PARALLEL SAFE
  RETURN trim(regexp_replace(fold(value), '[^[:alnum:]]+', ' ', 'g'));

-- This and figures_of loop over JSON, since a query in them would take as long as the rest of an insert.
CREATE FUNCTION words_of(email text, fields jsonb, extra_info jsonb) RETURNS tsvector IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
  texts jsonb := jsonb_path_query_array(fields, '$.* ? (@.type() != "boolean")') || jsonb_path_query_array(extra_info, '$[*].value');
  words text := left(email, 300);
BEGIN
  FOR n IN 0 .. jsonb_array_length(texts) - 1 LOOP
    words := words || ' ' || left(texts ->> n, 300);
    EXIT WHEN length(words) > 70000;
  END LOOP;
  RETURN CASE words WHEN '' THEN '' ELSE strip(to_tsvector('simple', public.plain_words(words))) END;
END $$;

-- Any value as one number, in a range of its own kind. A text's is a hash that ignores case and accents.
CREATE FUNCTION figure_of(value jsonb) RETURNS float8 IMMUTABLE PARALLEL SAFE
  RETURN CASE jsonb_typeof(value)
    WHEN 'number' THEN value::float8
    WHEN 'boolean' THEN 1e15::float8 + value::boolean::int
    ELSE CASE WHEN value #>> '{}' LIKE '____-__-__' AND translate(value #>> '{}', '0123456789', '') = '--'
      THEN 2e15::float8 + replace(value #>> '{}', '-', '')::int
      ELSE 4e15::float8 + (hashtextextended(fold(value #>> '{}'), 0) & 4503599627370495) END END;

CREATE FUNCTION figures_of(fields jsonb) RETURNS float8[] IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
  ids jsonb := jsonb_path_query_array(fields, '$.keyvalue().key');
  figures float8[];
  place int;
BEGIN
  FOR n IN 0 .. jsonb_array_length(ids) - 1 LOOP
    place := right(ids ->> n, 5);
    IF place <= ${PLACES.length} THEN figures[place] := public.figure_of(fields -> (ids ->> n)); END IF;
  END LOOP;
  RETURN figures;
END $$;

-- A bit for each id. Ids that are 63 apart share one.
CREATE FUNCTION bits_of(ids bigint[]) RETURNS bigint IMMUTABLE PARALLEL SAFE LANGUAGE plpgsql AS $$
DECLARE
  bits bigint := 0;
  id bigint;
BEGIN
  FOREACH id IN ARRAY ids LOOP
    bits := bits | (1::bigint << (id % 63)::int);
  END LOOP;
  RETURN bits;
END $$;

DROP INDEX contacts_company_id_fold_id_idx;
ALTER TABLE contacts ADD words tsvector GENERATED ALWAYS AS (words_of(email, fields, extra_info)) STORED;
CREATE INDEX contacts_by_name ON contacts (company_id, folded_name, id);

-- A short row for each contact, for filters. A count reads the table, and a page in order of name reads its index.
-- Each figure has a column, since reading one from an array takes four times as long.
CREATE TABLE contact_figures (
  id bigint PRIMARY KEY,
  company_id bigint NOT NULL,
  tag_bits bigint NOT NULL,
  ${PLACES.map((place) => `figure_${place} float8`).join(', ')},
  folded_name text,
  FOREIGN KEY (company_id, id) REFERENCES contacts (company_id, id) ON DELETE CASCADE
);
INSERT INTO contact_figures
  SELECT id, company_id, 0, ${FIGURES}, folded_name FROM contacts, figures_of(fields) AS figures;
CREATE INDEX contact_figures_by_name ON contact_figures (company_id, folded_name, id) INCLUDE (tag_bits, ${FIGURE_COLUMNS});

CREATE FUNCTION copy_contact_figures() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  figures float8[] := figures_of(NEW.fields);
BEGIN
  IF TG_OP = 'INSERT' THEN
    INSERT INTO contact_figures VALUES (NEW.id, NEW.company_id, bits_of(NEW.tag_ids), ${FIGURES}, NEW.folded_name);
  ELSE
    UPDATE contact_figures SET (tag_bits, ${FIGURE_COLUMNS}, folded_name) = (bits_of(NEW.tag_ids), ${FIGURES}, NEW.folded_name)
    WHERE id = NEW.id;
  END IF;
  RETURN NULL;
END $$;
CREATE TRIGGER copy_new_figures AFTER INSERT ON contacts FOR EACH ROW EXECUTE FUNCTION copy_contact_figures();
CREATE TRIGGER copy_changed_figures AFTER UPDATE OF name, fields, tag_ids ON contacts FOR EACH ROW
  WHEN ((OLD.name, OLD.fields, OLD.tag_ids) IS DISTINCT FROM (NEW.name, NEW.fields, NEW.tag_ids))
  EXECUTE FUNCTION copy_contact_figures();

CREATE INDEX contact_words ON contacts USING gin (company_id, words);
CREATE INDEX ON contacts USING gin (tag_ids);
CREATE INDEX ON contacts (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX ON contacts (store_id) WHERE store_id IS NOT NULL;
CREATE INDEX ON contacts (company_id, created_at, id);
CREATE INDEX contacts_with_other_info ON contacts (company_id, id) WHERE extra_info <> '[]';

CREATE TABLE consents (
  id bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
  company_id bigint NOT NULL,
  contact_id bigint NOT NULL,
  is_given boolean NOT NULL,
  how text NOT NULL,
  note text NOT NULL DEFAULT '',
  user_name text NOT NULL DEFAULT '',
  created_at timestamptz NOT NULL,
  FOREIGN KEY (company_id, contact_id) REFERENCES contacts (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON consents (contact_id);
INSERT INTO consents (company_id, contact_id, is_given, how, created_at)
  SELECT company_id, contact_id, false, CASE keyword WHEN 'manual' THEN 'staff' WHEN 'WhatsApp' THEN 'whatsapp' ELSE 'message' END, created_at
  FROM opt_outs WHERE contact_id IS NOT NULL ORDER BY id;

CREATE TABLE segments (
  id bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
  company_id bigint NOT NULL REFERENCES companies ON DELETE CASCADE,
  name text NOT NULL,
  filter jsonb NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL
);
CREATE INDEX ON segments (company_id);

ALTER TABLE campaigns ADD segment_ids bigint[] NOT NULL DEFAULT '{}', ADD excluded_segment_ids bigint[] NOT NULL DEFAULT '{}';
-- What deleted campaigns sent lately, which the weekly cap still counts.
CREATE TABLE past_campaign_sends (
  company_id bigint NOT NULL,
  contact_id bigint NOT NULL,
  campaign_id bigint NOT NULL,
  queued_at timestamptz NOT NULL,
  FOREIGN KEY (company_id, contact_id) REFERENCES contacts (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON past_campaign_sends (contact_id);
CREATE INDEX ON campaign_shippings (company_id, queued_at) WHERE queued_at IS NOT NULL;

ALTER TABLE contact_lists ADD columns jsonb NOT NULL DEFAULT '[]';
ALTER TABLE contact_list_items ADD fields jsonb NOT NULL DEFAULT '{}'; -- by the column's key

ALTER TABLE imports
  ADD choices jsonb NOT NULL DEFAULT '{}',
  ADD sheets jsonb NOT NULL DEFAULT '[]',
  ADD can_undo boolean NOT NULL DEFAULT false,
  ADD undo text,
  ADD kept integer NOT NULL DEFAULT 0;
ALTER TABLE import_refusals
  ADD sheet integer NOT NULL DEFAULT 0,
  ADD cells jsonb NOT NULL DEFAULT '[]',
  DROP CONSTRAINT import_refusals_pkey,
  ADD PRIMARY KEY (import_id, sheet, row_number);

-- What an undo needs, of a contact or of a list's item.
CREATE TABLE import_changes (
  company_id bigint NOT NULL,
  import_id bigint NOT NULL,
  contact_id bigint,
  item_id bigint,
  before jsonb, -- null for one that was added
  after jsonb,
  is_shared boolean NOT NULL DEFAULT false, -- an earlier import added it, and this one names it too
  rewritten_at timestamptz, -- of one that was added: when an import last changed it, if nothing else had
  id bigint GENERATED BY DEFAULT AS IDENTITY,
  PRIMARY KEY (import_id, id),
  FOREIGN KEY (company_id, import_id) REFERENCES imports (company_id, id) ON DELETE CASCADE,
  FOREIGN KEY (company_id, contact_id) REFERENCES contacts (company_id, id) ON DELETE CASCADE,
  FOREIGN KEY (company_id, item_id) REFERENCES contact_list_items (company_id, id) ON DELETE CASCADE
);
CREATE INDEX ON import_changes (contact_id) WHERE contact_id IS NOT NULL;
CREATE INDEX ON import_changes (item_id) WHERE item_id IS NOT NULL;

ALTER TABLE queues ADD file_id bigint, ADD FOREIGN KEY (company_id, file_id) REFERENCES files (company_id, id);
ALTER TABLE queue_options
  ADD file_id bigint,
  ADD transfer_queue_id bigint,
  ADD ends_bot boolean NOT NULL DEFAULT false,
  ADD FOREIGN KEY (company_id, file_id) REFERENCES files (company_id, id),
  ADD FOREIGN KEY (company_id, transfer_queue_id) REFERENCES queues (company_id, id) ON DELETE SET NULL (transfer_queue_id);
`;
