export { contactFieldEndpoints as contactFields } from './fields/index.ts';
export { spreadsheetEndpoints as spreadsheets } from './imports/index.ts';
export { contactEndpoints as contacts } from './records/index.ts';
export { segmentEndpoints as segments } from './segments/index.ts';
export { contactTimelineEndpoints as contactTimeline } from './timeline/index.ts';
