export { ChannelIcon } from './ChannelIcon.tsx';
export * from './slots.ts';
