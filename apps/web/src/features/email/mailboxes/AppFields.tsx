import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { CodeBlock, Field, PasswordField, RetryNotice, TextField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** The company's own app at Google or Microsoft. */
export function AppFields({ isMicrosoft, hasSecret }: { isMicrosoft: boolean; hasSecret?: boolean }) {
  const t = useTexts(texts);
  const query = useQuery({ queryKey: ['mailboxSetup'], queryFn: () => call(api.mailboxes.setup) });
  return (
    <>
      <Field
        id="redirectUri"
        label={t('redirectUri')}
        hint={t(isMicrosoft ? 'microsoftApp' : 'googleApp')}
        group
      >
        {query.data ? (
          <CodeBlock name={t('redirectUri')}>{query.data.redirectUri}</CodeBlock>
        ) : (
          <RetryNotice query={query} />
        )}
      </Field>
      <TextField name="email.clientId" label={t('clientId')} spellCheck={false} />
      <PasswordField name="email.clientSecret" label={t('clientSecret')} isStored={hasSecret} />
      {isMicrosoft && (
        <TextField name="email.tenant" label={t('tenant')} hint={t('tenantHint')} spellCheck={false} />
      )}
    </>
  );
}
