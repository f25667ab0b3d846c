// What only the command line needs, apart so that the API and the worker do not load it.
export * from './operations/backup/index.ts';
export * from './operations/chatwoot/index.ts';
export * from './operations/doctor/index.ts';
export {
  moveIn,
  type EarlierRun,
  type MoveInReport,
  type OldSystem,
  type TableAccount,
} from './operations/moveIn/index.ts';
export * from './operations/whaticket/index.ts';
