export { chargeEndpoints as charges, paymentAccountEndpoints as paymentAccount } from './charges/index.ts';
export { dealEndpoints as deals } from './deals/index.ts';
export { conversionEndpoints as conversions, trackedLinkEndpoints as trackedLinks } from './origins/index.ts';
export { pipelineEndpoints as pipelines } from './pipelines/index.ts';
export { productEndpoints as products } from './products/index.ts';
export { salesReportEndpoints as salesReport } from './report/index.ts';
