import { api } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { FieldRow, Notice, PasswordField, SwitchField, TextField, useTexts } from '../../../ui/index.ts';
import { WebhookAddress } from '../../meta/webhooks/index.ts';
import type { OfficialValues } from './draftOf.ts';
import { texts } from './texts.ts';

export default function OfficialFields() {
  const t = useTexts(texts);
  const { isOfficial, stored } = useWatch<OfficialValues>();
  const id = (name: 'phoneNumberId' | 'businessAccountId') => (
    <TextField name={name} label={t(name)} hint={t(`${name}Hint`)} spellCheck={false} />
  );
  const secret = (name: 'apiKey' | 'appSecret') => (
    <PasswordField name={name} label={t(name)} isStored={Boolean(stored?.[name])} hint={t(`${name}Hint`)} />
  );
  return (
    <>
      <SwitchField name="isOfficial" label={t('isOfficial')} hint={t('isOfficialHint')} />
      {isOfficial && (
        <>
          {stored?.phone && <Notice tone="warning">{t('moving')}</Notice>}
          <FieldRow>
            {id('phoneNumberId')}
            {id('businessAccountId')}
          </FieldRow>
          {secret('apiKey')}
          {secret('appSecret')}
          <WebhookAddress endpoint={api.cloudApi.setup} hint={t('webhookHint')} />
        </>
      )}
    </>
  );
}
