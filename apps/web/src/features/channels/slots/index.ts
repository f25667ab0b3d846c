export { ChannelIcon } from './ChannelIcon.tsx';
export * from './slots.ts';
export { useChannelName } from './useChannelName.ts';
