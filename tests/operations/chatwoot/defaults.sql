-- Rails fills these itself. With defaults, a row says only what matters of it.
DO $$
DECLARE found record;
BEGIN
  FOR found IN
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name IN ('created_at', 'updated_at', 'last_activity_at', 'account_id')
  LOOP
    EXECUTE format('ALTER TABLE %I ALTER %I SET DEFAULT %L', found.table_name, found.column_name,
      CASE found.column_name WHEN 'account_id' THEN '1' ELSE '2025-03-10 09:00' END);
  END LOOP;
END $$;
