import { z } from 'zod';

const baseUrl = (standard: string) =>
  z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/+$/, ''))
    .default(standard);

const certificate = z.string().includes('BEGIN CERTIFICATE').optional();

/** These put another server in a real service's place, and trust it with that service's secrets and data. */
export const standInVariables = {
  WHATSAPP_URL: z.url({ protocol: /^wss?$/ }).optional(),
  WHATSAPP_ROOT_KEY: z.hex().length(64).optional(),
  WHATSAPP_MEDIA_CERTIFICATE: certificate,
  CLOUD_API_URL: baseUrl('https://graph.facebook.com/v26.0'),
  INSTAGRAM_URL: baseUrl('https://graph.instagram.com/v26.0'),
  MESSENGER_URL: baseUrl('https://graph.facebook.com/v26.0'),
  TELEGRAM_URL: baseUrl('https://api.telegram.org'),
  MAILBOX_IMAP_URL: z.url({ protocol: /^imap$/ }).optional(),
  MAILBOX_SMTP_URL: z.url({ protocol: /^smtp$/ }).optional(),
  MAILBOX_OAUTH_URL: z.url({ protocol: /^https?$/ }).optional(),
  AZURE_SPEECH_URL: z.url({ protocol: /^https?$/ }).default('https://{region}.tts.speech.microsoft.com'),
  DIALOGFLOW_URL: baseUrl('https://dialogflow.googleapis.com'),
  DIALOGFLOW_TOKEN_URL: baseUrl('https://oauth2.googleapis.com/token'),
  EFI_URL: baseUrl('https://pix.api.efipay.com.br'),
  EFI_SERVER_CERTIFICATE: certificate,
  ASAAS_URL: baseUrl('https://api.asaas.com/v3'),
};

const standIns = z.object(standInVariables);

type StandIns = z.output<typeof standIns>;

/** Another path at the real service, such as a newer version of its API, is no stand-in. */
const serverIn = (value = '') => URL.parse(value)?.origin ?? value;

export function standInsInUse(given: StandIns): string[] {
  const real = standIns.parse({});
  return standIns.keyof().options.filter((name) => serverIn(given[name]) !== serverIn(real[name]));
}
