import { z } from 'zod';
import type { Joins, Row, Source } from '../../moveIn/index.ts';
import { translateText } from '../variables.ts';
import { OF_CONTACTS } from './fields.ts';

/** What `customerTextOf` reads. */
export const joinsForTexts = (source: Source): Joins => ({
  account_name: 'SELECT name FROM accounts WHERE id = t.account_id',
  ...(source.has('custom_attribute_definitions') && {
    attributes: `SELECT json_agg(attribute_key) FROM custom_attribute_definitions
      WHERE account_id = t.account_id AND attribute_model = ${OF_CONTACTS} AND attribute_key <> ''`,
  }),
});

export const customerTextOf = (row: Row, column: string, constants: Record<string, string> = {}) =>
  translateText(row.text(column).trim(), {
    constants: { 'account.name': row.text('account_name'), ...constants },
    attributes: z.array(z.string()).safeParse(row.json('attributes')).data ?? [],
  });

/** One that an inbox sends by itself, so nobody would see the hole in it. */
export function automaticTextOf(row: Row, column: string): string {
  const { text, unknown } = customerTextOf(row, column, { 'inbox.name': row.text('name') });
  if (unknown) row.change(`its ${column} has ${unknown}, which Balcão cannot fill, and was dropped`);
  return unknown ? '' : text;
}
