import { query, sql } from '@balcao/core';

/** Contacts with 500 fields each, of which no two have the same name. */
export async function addWideContacts(companyId: number, count: number) {
  await query(sql`
    INSERT INTO contacts (company_id, name, number, extra_info, created_at, updated_at)
    SELECT ${companyId}, 'Pessoa ' || n, 5531970000000 + n, (
      SELECT jsonb_agg(jsonb_build_object('name', format('Campo %s.%s', n, field), 'value', format('valor %s de %s', field, n)))
      FROM generate_series(1, 500) AS field), now(), now()
    FROM generate_series(1, ${count}::integer) AS n`);
}

/** So many tags, `Tag 1` onwards, and as many quick messages, `/atalho1` onwards. */
export async function addTagsAndQuickMessages(companyId: number, count: number) {
  await query(sql`
    WITH numbers AS (SELECT generate_series(1, ${count}::integer) AS n), tags AS (
      INSERT INTO tags (company_id, name, color, created_at, updated_at)
      SELECT ${companyId}, 'Tag ' || n, '#5ea0ee', now(), now() FROM numbers)
    INSERT INTO quick_messages (company_id, shortcode, message, geral, created_at, updated_at)
    SELECT ${companyId}, 'atalho' || n, repeat('Olá! Já verifico a revisão. ', 8) || 'Código ' || n, true, now(), now()
    FROM numbers`);
}
