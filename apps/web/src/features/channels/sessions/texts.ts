import type { Texts } from '../../../ui/index.ts';

export const texts = {
  askAdmin: {
    pt: 'Um administrador faz a primeira conexão.',
    en: 'An administrator pairs it the first time.',
    es: 'Un administrador hace la primera vinculación.',
  },
  showQr: { pt: 'Ver QR code', en: 'Show QR code', es: 'Ver código QR' },
  newQr: { pt: 'Novo QR code', en: 'New QR code', es: 'Nuevo código QR' },
  disconnect: { pt: 'Desconectar', en: 'Disconnect', es: 'Desconectar' },
  disconnectTitle: { pt: 'Desconectar {name}', en: 'Disconnect {name}', es: 'Desconectar {name}' },
  turnOn: { pt: 'Ligar', en: 'Turn on', es: 'Encender' },
  check: { pt: 'Verificar', en: 'Check', es: 'Verificar' },
} satisfies Texts;
