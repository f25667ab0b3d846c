import { accountFault, detailOf, type MetaError, type Verdict } from '../errors.ts';

/** By code, or by subcode, which says more and so comes first. */
const VERDICTS: [number[], Verdict][] = [
  [[2534022, 2018278, 2018065], { code: 'ERR_META_WINDOW_CLOSED' }],
  [[2018276], { code: 'ERR_META_LATE_REPLY' }],
  [[2534025, 10900, 10903], { code: 'ERR_META_PRIVATE_REPLY' }],
  [[2018300, 2534037], { code: 'ERR_META_OTHER_APP' }],
  [[2018007, 2018008], { code: 'ERR_META_FILE_UNREACHED' }],
  [[2534014, 2018001, 2018108, 1545041, 551], { code: 'ERR_CUSTOMER_UNAVAILABLE' }],
  [[102, 190], accountFault('badToken')],
  [[4, 17, 32, 613], { code: 'ERR_CLOUD_TOO_FAST', isPassing: true, slowsAccount: true }],
  [[2], { code: 'ERR_CLOUD_UNAVAILABLE', isPassing: true }],
];

/** A missing permission may be for one customer or one feature, so only the check takes it for the account's. */
export function verdictOn(error: MetaError): Verdict {
  const found = VERDICTS.find(
    ([codes]) => codes.includes(error.code) || codes.includes(error.error_subcode ?? NaN),
  );
  if (found) return found[1];
  return /human.agent/i.test(error.message ?? '')
    ? { code: 'ERR_META_LATE_REPLY' }
    : { code: 'ERR_CHANNEL_REFUSED', detail: detailOf(error) };
}
