import type { OfficialCredentials } from '../src/whatsapp/views.ts';
import { attempt, get, post } from './api.ts';
import { field, h, keyedList } from './dom.ts';
import { checked, digitsOf, unusedNumber } from './identity.ts';
import { t } from './texts.ts';

const CREDENTIALS = ['phoneNumberId', 'businessAccountId', 'apiKey', 'appSecret'] as const;

function form(onSubmit: () => Promise<unknown>, ...children: (HTMLElement | false)[]) {
  const element = h('form', { className: 'card' }, ...children);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(onSubmit);
  });
  return element;
}

function accountCard(account: OfficialCredentials) {
  const { number, webhookUrl } = account;
  const url = h('input', { type: 'url', required: true, value: webhookUrl ?? '' });
  const token = h('input', { required: true });
  const shown = (value: string) =>
    h('input', { value, readOnly: true, onfocus: ({ target }) => (target as HTMLInputElement).select() });
  return form(
    () => post('/official/webhook', { number, url: url.value, verifyToken: token.value.trim() }),
    h('h2', {}, `+${number}`),
    ...CREDENTIALS.map((name) => field(t(name), shown(account[name]))),
    field(t('webhookUrl'), url),
    field(t('verifyToken'), token),
    Boolean(webhookUrl) && h('p', { className: 'quiet' }, t('verified')),
    h('button', {}, t('verify')),
  );
}

/** Stands in for Meta's console: it gives out credentials, and takes the webhook's address. */
export function createOfficialNumbers() {
  const number = h('input', { type: 'tel', value: unusedNumber() });
  const register = form(
    async () => {
      await post('/official', { number: checked(digitsOf(number.value)) });
      number.value = unusedNumber();
    },
    h('h2', {}, t('official')),
    field(t('officialNumber'), number),
    h('button', {}, t('register')),
  );
  const accounts = h('div');
  accounts.style.display = 'contents';
  const showAccounts = keyedList(accounts, accountCard);
  return {
    elements: [register, accounts],
    show: async () => showAccounts(await get<OfficialCredentials[]>('/official')),
  };
}
