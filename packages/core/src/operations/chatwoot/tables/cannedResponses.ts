import type { Mapping, Source } from '../../moveIn/index.ts';
import { customerTextOf, joinsForTexts } from './customerTexts.ts';

export const cannedResponsesOf = (source: Source): Mapping => ({
  table: 'canned_responses',
  into: 'quick_messages',
  needs: ['short_code', 'content'],
  joins: joinsForTexts(source),
  convert(row) {
    const shortcode = row.text('short_code').trim().replace(/^\/+/, '') || row.sourceId;
    const { text, unknown } = customerTextOf(row, 'content');
    if (unknown)
      row.change(`/${shortcode} is turned off until it is edited, since Balcão cannot fill ${unknown}`);
    return { shortcode, message: text, geral: true, status: !unknown };
  },
});
