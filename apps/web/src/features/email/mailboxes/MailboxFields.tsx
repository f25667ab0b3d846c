import { mailProviders, providerOfAddress, signsInWithOAuth } from '@balcao/contracts';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { PasswordField, SelectField, SwitchField, TextField, useTexts } from '../../../ui/index.ts';
import type { ChannelFieldsProps } from '../../channels/slots/index.ts';
import { AppFields } from './AppFields.tsx';
import { draftOf, type MailboxValues } from './draftOf.ts';
import { ServerFields } from './ServerFields.tsx';
import { texts } from './texts.ts';

export default function MailboxFields({ connection }: ChannelFieldsProps) {
  const t = useTexts(texts);
  const { setValue, getValues } = useFormContext<MailboxValues>();
  const email = useWatch<MailboxValues, 'email'>({ name: 'email' });
  const { provider } = email;
  const stored = connection?.email;

  // Half an address would keep the form of another channel from being saved.
  useEffect(
    () => () => {
      if (getValues('channel') !== 'email') setValue('email', draftOf({}).email);
    },
    [getValues, setValue],
  );

  function chooseProviderBy(address: string): string {
    const known = providerOfAddress(address);
    if (known) setValue('email.provider', known);
    return address;
  }

  const needsAppPassword = provider === 'google' || provider === 'yahoo';
  return (
    <>
      <TextField
        name="email.address"
        type="email"
        label={t('address')}
        hint={t('addressHint')}
        mask={chooseProviderBy}
      />
      <SelectField
        name="email.provider"
        label={t('provider')}
        options={[
          ...Object.entries(mailProviders).map(([value, { label }]) => ({ value, label })),
          { value: 'other', label: t('other') },
        ]}
      />
      {provider === 'google' && (
        <SwitchField name="email.usesOAuth" label={t('usesOAuth')} hint={t('usesOAuthHint')} />
      )}
      {signsInWithOAuth(email) ? (
        <AppFields isMicrosoft={provider === 'microsoft'} hasSecret={stored?.hasClientSecret} />
      ) : (
        <PasswordField
          name="email.password"
          label={t(needsAppPassword ? 'appPassword' : 'password')}
          isStored={stored?.hasPassword}
          hint={needsAppPassword ? t('appPasswordHint') : undefined}
        />
      )}
      <ServerFields provider={provider} />
    </>
  );
}
