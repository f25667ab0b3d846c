// What the Cloud API, Instagram and Messenger share. `social` is the adapter of the last two.

export * from './errors.ts';
export * from './graph.ts';
export * from './ids.ts';
export * from './session.ts';
export { socialAdapter } from './social/adapter.ts';
export { fileOf } from './social/files.ts';
export type { Attachment, SocialGraph } from './social/network.ts';
