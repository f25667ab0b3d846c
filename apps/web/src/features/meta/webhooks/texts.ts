import type { Texts } from '../../../ui/index.ts';

export const texts = {
  webhookUrl: { pt: 'URL de callback', en: 'Callback URL', es: 'URL de devolución de llamada' },
  verifyToken: { pt: 'Token de verificação', en: 'Verify token', es: 'Token de verificación' },
  needsHttps: {
    pt: 'A Meta só chama um endereço HTTPS público. Defina PUBLIC_URL na instalação.',
    en: 'Meta calls only a public HTTPS address. Set PUBLIC_URL in the install.',
    es: 'Meta solo llama a una dirección HTTPS pública. Define PUBLIC_URL en la instalación.',
  },
} satisfies Texts;
