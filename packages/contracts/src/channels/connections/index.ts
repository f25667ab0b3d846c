export * from './abilities.ts';
export * from './automation.ts';
export * from './channelContract.ts';
export * from './connectionFields.ts';
export * from './status.ts';
