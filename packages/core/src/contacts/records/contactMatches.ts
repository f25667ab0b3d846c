import { anyOf, containsWords, sql, type Sql } from '../../infra/database/index.ts';
import { formsOfNumber } from '../../infra/phoneNumbers/index.ts';

/** The digits to look for in a term that reads as a phone number: each of its forms, with no carrier's code. */
export function digitFormsOf(term: string): string[] {
  if (!/^[\d\s()+.-]*\d[\d\s()+.-]*$/.test(term)) return [];
  const digits = term.replace(/\D/g, '').replace(/^0(?:[1-9]\d)??(?=[1-9]\d{9,10}$)/, '');
  // A Brazilian mobile's forms differ in the middle, so they count without the country and area codes too.
  const forms = ['', '55', '5511'].flatMap((lead) =>
    formsOfNumber(lead + digits).map((form) => form.slice(lead.length)),
  );
  return [...new Set(forms)];
}

/** A condition on `contacts`: the term's words are in the name, or the term is in a number. */
export const contactMatches = (term: string): Sql =>
  anyOf(
    containsWords(sql`contacts.folded_name`, term),
    ...digitFormsOf(term).flatMap((digits) => [
      sql`contacts.number LIKE ${`%${digits}%`}`,
      sql`(contacts.merged_numbers <> '' AND contacts.merged_numbers LIKE ${`%${digits}%`})`,
    ]),
  );
