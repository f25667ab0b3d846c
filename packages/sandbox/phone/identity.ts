import { t } from './texts.ts';

/** Who the customer is and whom they write to. The address holds it, so each tab can be someone else. */
const saved = new URLSearchParams(location.search);

export const identity = {
  name: saved.get('name') ?? 'Marina Duarte',
  number: saved.get('number') ?? '5511988887777',
  to: saved.get('to') ?? '',
};

export function updateIdentity(change: Partial<typeof identity>) {
  history.replaceState(null, '', `?${new URLSearchParams(Object.assign(identity, change))}`);
}

export const digitsOf = (typed: string) => typed.replace(/\D/g, '');

export const isNumber = (digits: string) => /^[1-9]\d{7,14}$/.test(digits);

export function checked(digits: string) {
  if (!isNumber(digits)) throw new Error(t('badNumber'));
  return digits;
}

export const parties = () => ({ from: checked(identity.number), to: identity.to });

/** A new one each time, because pairing a number again replaces its device. */
export const unusedNumber = () => `551193${String(Date.now()).slice(-6)}1`;
