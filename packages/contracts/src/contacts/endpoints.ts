export { spreadsheetEndpoints as spreadsheets } from './imports/index.ts';
export { contactEndpoints as contacts } from './records/index.ts';
