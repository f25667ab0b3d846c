import { resolve } from 'node:path';
import { emailAddress, MAX_MESSAGE_LENGTH } from '@balcao/contracts';
import { z } from 'zod';
import { paymentVariables, requireProviderVariables } from './paymentVariables.ts';
import { slot } from './slot.ts';
import { standInVariables } from './standInVariables.ts';
import { requireStorageVariables, storageVariables } from './storageVariables.ts';

/** A fault in the install's settings. Starting again will not help. */
export class ConfigurationError extends Error {}

const count = (standard: number) => z.coerce.number().int().positive().default(standard);

const variables = z
  .object({
    PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
    HOST: z.string().default('0.0.0.0'),
    PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
    TRUST_PROXY: z.coerce.number().int().min(0).default(0),
    DATA_DIR: z
      .string()
      .default('.data')
      .transform((folder) => resolve(folder)),
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }),
    DATABASE_POOL_SIZE: count(10),
    REDIS_URL: z.url({ protocol: /^rediss?$/ }),
    APP_SECRET: z.string().min(32).optional(),
    BACKUP_RECIPIENT: z
      .string()
      .regex(/^age1[a-z\d]{58,}$/, 'give the public key, which starts with age1')
      .optional(),
    ADMIN_EMAIL: emailAddress.optional(),
    // Checked when it is used: one left over from the first start must not stop a later one.
    ADMIN_PASSWORD: z.string().optional(),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
    METRICS_TOKEN: z.string().min(16).optional(),
    MEDIA_RETENTION_DAYS: z.coerce.number().int().min(1).max(36_500).optional(),
    DOWN_NOTICE_MINUTES: count(10),
    HEARTBEAT_FILE: z.string().optional(),
    MAX_JSON_BYTES: count(1_048_576),
    MAX_JSON_DEPTH: count(32),
    MAX_MESSAGE_LENGTH: count(MAX_MESSAGE_LENGTH),
    MAX_UPLOAD_BYTES: count(100 * 2 ** 20),
    UPLOAD_BYTES_PER_SECOND: count(16 * 2 ** 20),
    DISK_RESERVE_BYTES: count(2 ** 30),
    MAX_USER_SOCKETS: count(50),
    MAX_CLOUD_WEBHOOK_BYTES: count(3 * 2 ** 20),
    MAX_MAIL_BYTES: count(40 * 2 ** 20),
    MAX_SHEET_BYTES: count(50 * 2 ** 20),
    MAX_SHEET_UNPACKED_BYTES: count(150 * 2 ** 20),
    MAX_SHEET_ROWS: count(500_000),
    SHEET_READER_MEGABYTES: count(2048),
    SHEET_READER_TIMEOUT_MS: count(120_000),
    EXTERNAL_API_RATE: count(100),
    SIGNUP_RATE: count(10),
    OUTBOUND_TIMEOUT_MS: count(10_000),
    OUTBOUND_MAX_BYTES: count(10 * 2 ** 20),
    OUTBOUND_ALLOW_HOSTS: z.string().default(''),
    PASSWORD_COST: z.coerce.number().int().min(4).max(16).default(10),
    BOT_QUIET_MS: count(2000),
    UNATTENDED_MINUTES: count(10),

    OPENAI_URL: z.url({ protocol: /^https?$/ }).default('https://api.openai.com/v1'),
    OPENAI_MODEL: z.string().default('gpt-6-luna'),
    OPENAI_TRANSCRIPTION_MODEL: z.string().optional(),
    OPENAI_EMBEDDING_MODEL: z.string().default('text-embedding-3-small'),
    AI_TIMEOUT_MS: count(60_000),
    AI_AGENT_RATE: count(50),
    AI_COMPANY_RATE: count(10_000),
    INTEGRATION_TIMEOUT_MS: count(30_000),

    SMTP_HOST: z.string().optional(),
    SMTP_PORT: count(587),
    SMTP_SECURITY: z.enum(['starttls', 'tls', 'none']).optional(),
    SMTP_USER: z.string().optional(),
    SMTP_PASSWORD: z.string().optional(),
    SMTP_TIMEOUT_MS: count(15_000),
    MAIL_FROM: z.string().includes('@').optional(),
    MAILBOX_POLL_MS: count(60_000),
    MAILBOX_BOT_RATE: count(20),

    ...paymentVariables,
    ...standInVariables,
    ...storageVariables,

    WHATSAPP_VERSION: z
      .string()
      .regex(/^\d+\.\d+\.\d+$/, 'expected three numbers, such as 2.3000.1043857760')
      .optional(),
    WHATSAPP_ACK_TIMEOUT_MS: count(20_000),
  })
  .superRefine(requireProviderVariables)
  .superRefine(requireStorageVariables)
  .refine(({ ADMIN_EMAIL, ADMIN_PASSWORD }) => !ADMIN_EMAIL === !ADMIN_PASSWORD, {
    path: ['ADMIN_EMAIL'],
    message: 'set it together with ADMIN_PASSWORD, or neither',
  })
  .refine(({ SMTP_HOST, MAIL_FROM }) => !SMTP_HOST || MAIL_FROM, {
    path: ['MAIL_FROM'],
    message: 'set it together with SMTP_HOST',
  });

export const settingNames: string[] = Object.keys(variables.shape);

export type Config = z.output<typeof variables>;
export type Environment = Record<string, string | undefined>;

export function readConfig(environment: Environment): Config {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const { data, error } = variables.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path: [name = ''], message }) => {
    return `${String(name)}: ${name in given || message.startsWith('set') ? message : 'is not set'}`;
  });
  throw new ConfigurationError(`Wrong setting. ${faults.join('; ')}`);
}

export const config = slot<Config>('configuration');
