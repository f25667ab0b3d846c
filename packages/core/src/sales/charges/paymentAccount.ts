import {
  api,
  readPixKey,
  urlOf,
  type ChargeProvider,
  type PaymentAccountDraft,
  type PaymentAccountView,
} from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import { passwordMatches, userService } from '../../accounts/users/index.ts';
import { asaasWith, efiWith, type Provider } from '../../hosting/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { CompanyRecord, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, ExternalRefusal } from '../../infra/http/index.ts';
import { config, isCertificate } from '../../infra/runtime/index.ts';
import { digest, seal, unseal } from '../../infra/secrets/index.ts';

type Secrets = Pick<PaymentAccountDraft, 'clientId' | 'clientSecret' | 'certificate' | 'apiKey'>;

@Table({ tableName: 'payment_accounts' })
export class PaymentAccount extends CompanyRecord<PaymentAccount> {
  @Column(DataType.TEXT) declare provider: ChargeProvider;
  @Column(DataType.TEXT) declare pixKey: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare city: string;
  @Column(DataType.BLOB) declare secrets: Buffer;
}

export const paymentAccountChanged = defineAlertKind('paymentAccountChanged', {
  title: {
    pt: '{name} mudou onde a empresa recebe',
    en: '{name} changed where the company is paid',
    es: '{name} cambió dónde cobra la empresa',
  },
  text: {
    pt: 'As novas cobranças vão para: {account}. Se isso não foi combinado, corrija já e troque a senha dessa pessoa.',
    en: "New charges go to: {account}. If that was not agreed, correct it now, and change that person's password.",
    es: 'Los nuevos cobros van a: {account}. Si no se acordó, corrígelo ya y cambia la contraseña de esa persona.',
  },
  link: '/payment-account',
});

export const currentAccountOf = ({ companyId }: Actor): Promise<PaymentAccount | null> =>
  PaymentAccount.findOne({ where: { companyId }, order: [['id', 'DESC']] });

export const noticeSecretOf = (companyId: number): string => digest('charge notice', String(companyId));

const noticePathOf = (company: number) =>
  urlOf(api.charges.notice, { query: { company, hmac: noticeSecretOf(company) } });

/** Nothing, for a plain key. */
export function bankOf({ companyId, provider, pixKey, secrets }: PaymentAccount): Provider | undefined {
  const {
    clientId = '',
    clientSecret = '',
    certificate = '',
    apiKey = '',
  } = JSON.parse(unseal(secrets).toString()) as Secrets;
  if (provider === 'asaas') return asaasWith(apiKey);
  const notices = { path: noticePathOf(companyId), secret: noticeSecretOf(companyId), takesOver: false };
  return provider === 'efi' ? efiWith({ pixKey, clientId, clientSecret, certificate, notices }) : undefined;
}

/** For a `catch`: the bank's failure as one of ours, with the bank's own words if it gave any. */
export const failingAs =
  (code: 'ERR_PAYMENT_ACCOUNT_REFUSED' | 'ERR_CHARGE_PROVIDER_FAILED' | 'ERR_CHARGE_NOT_CHECKED') =>
  (error: unknown): never => {
    if (!(error instanceof ExternalError)) throw error;
    throw new AppError(code, {
      values: { cause: error instanceof ExternalRefusal ? `(${error.values?.cause})` : '' },
    });
  };

export async function showPaymentAccount(actor: Actor): Promise<PaymentAccountView> {
  const { provider = 'none', pixKey = '', name = '', city = '' } = (await currentAccountOf(actor)) ?? {};
  const { PUBLIC_URL } = config();
  return {
    provider,
    pixKey,
    name,
    city,
    noticeUrl: PUBLIC_URL ? new URL(noticePathOf(actor.companyId), PUBLIC_URL).href : null,
  };
}

export async function changePaymentAccount(
  actor: UserActor,
  draft: PaymentAccountDraft,
): Promise<PaymentAccountView> {
  const { currentPassword, provider, pixKey = '', name = '', city = '', ...secrets } = draft;
  const user = await userService.find(actor, actor.userId);
  if (!(await passwordMatches(currentPassword, user.passwordHash)))
    throw new AppError('ERR_WRONG_PASSWORD', { field: 'currentPassword' });
  if (provider === 'efi' && !isCertificate(secrets.certificate ?? ''))
    throw new AppError('ERR_BAD_CERTIFICATE', { field: 'certificate' });
  const { companyId } = actor;
  const key = ['key', 'efi'].includes(provider) ? (readPixKey(pixKey) ?? '') : '';
  const account = PaymentAccount.build({
    companyId,
    provider,
    pixKey: key,
    name,
    city,
    secrets: seal(JSON.stringify(secrets)),
  });
  // Asking about a charge that does not exist shows whether the bank lets us in.
  await bankOf(account)?.movementsOf('0'.repeat(32)).catch(failingAs('ERR_PAYMENT_ACCOUNT_REFUSED'));
  await transaction(async () => {
    await account.save();
    const place = { none: '—', key, efi: `Efí, ${key}`, asaas: 'Asaas' }[provider];
    await raiseAlert(paymentAccountChanged.name, {
      companyId,
      subjectId: account.id,
      values: { name: user.name, account: place },
    });
  });
  return showPaymentAccount(actor);
}
