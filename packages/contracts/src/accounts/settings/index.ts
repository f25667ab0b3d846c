import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { languages } from '../../infra/language/index.ts';
import { isHoliday, readHolidays } from '../hours/index.ts';

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

const toggle = z.enum(['enabled', 'disabled']);

const WHOLE_NUMBER = {
  pt: 'Escreva um número inteiro, só com dígitos',
  en: 'Write a whole number, in digits alone',
  es: 'Escribe un número entero, solo con dígitos',
};

/** What a secret setting reads as once it is set. Sent back, it changes nothing. */
export const SECRET_MASK = '••••••••';

/** A company's settings. Every value is a string, and has a default. */
export const settingValues = z.object({
  timeZone: z.string().trim().refine(isTimeZone, because('timeZone')),
  defaultCountryCode: z
    .string()
    .trim()
    .refine((code) => /^[1-9]\d{0,2}$/.test(code), because('countryCode')),
  /** Minutes after a closure in which the customer goes back to the same queue, with no greeting. */
  returnWindow: z
    .string()
    .trim()
    .refine((minutes) => /^\d{1,5}$/.test(minutes), because('minutes')),
  singleSession: toggle,
  /** Grants `connections.manage` to agents and supervisors. */
  agentsManageConnections: toggle,
  sendGreetingMessageOneQueues: toggle,
  /** Enabled means that messages in groups are ignored. */
  CheckMsgIsGroup: toggle,
  sideMenuStartsOpen: toggle,
  /** Shows the dealership's screens and quotes, and lets the AI read its catalogue. */
  dealership: toggle,
  userRating: toggle,
  scheduleType: z.enum(['disabled', 'queue', 'company']),
  holidays: z
    .string()
    .trim()
    .max(2000)
    .refine((list) => readHolidays(list).every(isHoliday), because('holidays')),
  /** Disabled means that a caller is asked to write instead. */
  call: toggle,
  sendGreetingAccepted: toggle,
  sendMsgTransfTicket: toggle,
  chatBotType: z.enum(['text']),
  /** Of the few texts for customers that the company does not write itself. */
  botLanguage: z.enum(languages),
  /** Past this many tokens in a month, the AI is asked nothing more. */
  aiMonthlyTokens: z
    .string()
    .trim()
    .refine((tokens) => /^\d{1,15}$/.test(tokens), because(WHOLE_NUMBER)),
  /** Customers' audio is transcribed as it arrives. */
  autoTranscribe: toggle,
  /** The company's own Asaas key, for bill copies. Secret. */
  asaas: z
    .string()
    .trim()
    .max(500)
    .refine((key) => key === SECRET_MASK || /^[!-~]*$/.test(key), because('token')),
  /** Opens campaigns, whatever the plan says. Only a super changes it. */
  campaignsEnabled: z.enum(['true', 'false']),
});
export type Settings = z.output<typeof settingValues>;
export type SettingKey = keyof Settings;

export const defaultSettings: Settings = {
  timeZone: 'America/Sao_Paulo',
  defaultCountryCode: '55',
  returnWindow: '120',
  singleSession: 'enabled',
  agentsManageConnections: 'disabled',
  sendGreetingMessageOneQueues: 'disabled',
  CheckMsgIsGroup: 'enabled',
  sideMenuStartsOpen: 'enabled',
  dealership: 'enabled',
  userRating: 'disabled',
  scheduleType: 'disabled',
  holidays: '',
  call: 'disabled',
  sendGreetingAccepted: 'disabled',
  sendMsgTransfTicket: 'disabled',
  chatBotType: 'text',
  botLanguage: 'pt',
  aiMonthlyTokens: '20000000',
  autoTranscribe: 'disabled',
  asaas: '',
  campaignsEnabled: 'false',
};

export const isSettingKey = (key: string): key is SettingKey => Object.hasOwn(defaultSettings, key);

export const setting = z.object({ key: z.string(), value: z.string() }).meta({ id: 'Setting' });
export type Setting = z.output<typeof setting>;

export const settingsFrom = (list: readonly Setting[]): Settings => ({
  ...defaultSettings,
  ...Object.fromEntries(list.map(({ key, value }) => [key, value])),
});

export const settingEndpoints = {
  list: endpoint({
    summary: "List the company's settings",
    method: 'GET',
    path: '/settings',
    access: 'directory.read',
    output: z.array(setting),
  }),
  update: endpoint({
    summary: 'Change one setting',
    method: 'PUT',
    path: '/settings/{key}',
    access: 'settings.manage',
    params: z.object({ key: z.string().meta({ examples: ['returnWindow'] }) }),
    body: z.object({ value: z.union([z.string().meta({ examples: ['60'] }), z.number().transform(String)]) }),
    output: setting,
  }),
};

export const settingEvent = z.object({ action: z.literal('update'), setting });
