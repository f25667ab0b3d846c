import { accountFault, detailOf, type MetaError, type Verdict } from '../meta/index.ts';

const VERDICTS: [number[], Verdict][] = [
  [[0, 190], accountFault('badToken')],
  [[3, 10, 131005, ...Array.from({ length: 100 }, (_, index) => 200 + index)], accountFault('noPermission')],
  [[368, 131031], accountFault('restricted')],
  [[133010, 131045], accountFault('unregistered')],
  [[131042], { code: 'ERR_CLOUD_PAYMENT' }],
  [[4, 80007, 130429], { code: 'ERR_CLOUD_TOO_FAST', isPassing: true, slowsAccount: true }],
  [[131056], { code: 'ERR_CLOUD_TOO_FAST', isPassing: true }],
  [[2, 131016, 131057], { code: 'ERR_CLOUD_UNAVAILABLE', isPassing: true }],
  [[131048], { code: 'ERR_CLOUD_SPAM_LIMIT' }],
  [[131047], { code: 'ERR_CLOUD_WINDOW_CLOSED' }],
  [[131026], { code: 'ERR_CLOUD_UNDELIVERABLE' }],
  [[131049, 130472], { code: 'ERR_CLOUD_MARKETING_CAP' }],
  [[131050], { code: 'ERR_CLOUD_OPTED_OUT' }],
  [[132001, 132015, 132016], { code: 'ERR_TEMPLATE_UNAVAILABLE' }],
  [[131030], { code: 'ERR_CLOUD_NOT_ON_TEST_LIST' }],
  [[131062], { code: 'ERR_WAPP_NEEDS_NUMBER' }],
];

export const verdictOn = (error: MetaError): Verdict =>
  VERDICTS.find(([codes]) => codes.includes(error.code))?.[1] ?? {
    code: 'ERR_SENDING_WAPP_MSG',
    detail: detailOf(error),
  };
