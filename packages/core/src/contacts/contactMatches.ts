import { anyOf, sql, type Sql } from '../database/index.ts';

/** The digits to look for in a term that reads as a phone number: a mobile's with and without its ninth digit. */
export function digitFormsOf(term: string): string[] {
  if (!/^[\d\s()+.-]*\d[\d\s()+.-]*$/.test(term)) return [];
  const digits = term.replace(/\D/g, '');
  const [, area = '', mobile] = /^((?:55)?\d{2})??9?([6-9]\d{7})$/.exec(digits) ?? [];
  return mobile ? [area + mobile, `${area}9${mobile}`] : [digits];
}

/** A condition on `contacts`: the term is in the name or the number. */
export const contactMatches = (term: string): Sql =>
  anyOf(
    sql`contacts.folded_name LIKE containing(${term})`,
    ...digitFormsOf(term).map((digits) => sql`contacts.number LIKE ${`%${digits}%`}`),
  );
