import { createLucideIcon } from 'lucide-react';

export const WhatsAppIcon = createLucideIcon('whatsapp', [
  ['path', { d: 'M7.6 20 2.5 21.5 4 16.4A9.5 9.5 0 1 1 7.6 20Z', key: 'bubble' }],
  ['path', { d: 'M9 8.5c0 3.5 3 6.5 6.5 6.5', key: 'handset' }],
]);
