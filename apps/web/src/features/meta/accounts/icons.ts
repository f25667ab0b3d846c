import { createLucideIcon } from 'lucide-react';

export const InstagramIcon = createLucideIcon('instagram', [
  ['rect', { x: '3', y: '3', width: '18', height: '18', rx: '5', key: 'camera' }],
  ['circle', { cx: '12', cy: '12', r: '4', key: 'lens' }],
  ['path', { d: 'M17 7h.01', key: 'flash' }],
]);

export const MessengerIcon = createLucideIcon('messenger', [
  ['path', { d: 'M5.5 18.4A9.2 9.2 0 0 1 2.5 11.7a9.5 9.2 0 1 1 6.3 8.7L5.5 22Z', key: 'bubble' }],
  ['path', { d: 'm7.5 14 3-4 3 3.5 3-4', key: 'bolt' }],
]);
