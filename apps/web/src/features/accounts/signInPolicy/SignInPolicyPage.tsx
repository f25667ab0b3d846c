import {
  api,
  signInRequirements,
  type SignInPolicy,
  type SignInPolicyChanges,
  type SignInRequirement,
} from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useFormContext, useWatch } from 'react-hook-form';
import { call, queryClient, useUser } from '../../../client/index.ts';
import {
  CodeBlock,
  ErrorState,
  FieldRow,
  Form,
  FormError,
  hairline,
  LeaveGuard,
  Notice,
  Page,
  PasswordField,
  SelectField,
  sharedTexts,
  SubmitButton,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { ProviderButton } from '../auth/index.ts';
import { texts } from './texts.ts';

const queryKey = ['signInPolicy'];

const ISSUERS = {
  Google: 'https://accounts.google.com',
  Microsoft: 'https://login.microsoftonline.com/TENANT/v2.0',
  Keycloak: 'https://keycloak.example.com/realms/REALM',
};

const draftOf = ({ requirement, issuer, clientId }: SignInPolicy) => ({
  requirement,
  issuer,
  clientId,
  clientSecret: '',
});

export default function SignInPolicyPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { company, provider } = useUser().branding;
  const {
    data: policy,
    error,
    refetch: retry,
  } = useQuery({ queryKey, queryFn: () => call(api.signInPolicy.show) });

  async function save(body: SignInPolicyChanges) {
    queryClient.setQueryData(queryKey, await call(api.signInPolicy.update, { body }));
    toast(t('saved'));
  }

  return (
    <Page title={t('title')} description={t('description')} width={680}>
      {!policy && error && <ErrorState error={error} onRetry={retry} />}
      {policy && (
        <Form
          schema={api.signInPolicy.update.body}
          initial={draftOf(policy)}
          readStored={async () => draftOf(await call(api.signInPolicy.show))}
          onSubmit={save}
          sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}
        >
          <LeaveGuard />
          <Requirement />
          <Typography variant="h2" sx={{ pt: 4, borderTop: hairline }}>
            {t('singleSignOn')}
          </Typography>
          <Typography color="textSecondary">{t('singleSignOnText')}</Typography>
          <CodeBlock name={t('redirectUri')}>{policy.redirectUri}</CodeBlock>
          <ProviderFields hasSecret={policy.hasSecret} />
          {policy.issuer && !policy.isCallerLinked && company && (
            <>
              <Notice tone="info">{t('untried')}</Notice>
              <ProviderButton company={company} provider={provider ?? ''} link="/sign-in-policy" />
            </>
          )}
          <FormError />
          <SubmitButton sx={{ justifySelf: 'end' }}>{shared('save')}</SubmitButton>
          <Typography variant="h2" sx={{ pt: 4, borderTop: hairline }}>
            {t('link')}
          </Typography>
          <CodeBlock name={t('link')}>{`${location.origin}/login?company=${company}`}</CodeBlock>
        </Form>
      )}
    </Page>
  );
}

function Requirement() {
  const t = useTexts(texts);
  const chosen = useWatch({ name: 'requirement' }) as SignInRequirement;
  return (
    <SelectField
      name="requirement"
      label={t('requirement')}
      hint={t(`${chosen}Hint`)}
      options={signInRequirements.map((value) => ({ value, label: t(value) }))}
    />
  );
}

function ProviderFields({ hasSecret }: { hasSecret: boolean }) {
  const t = useTexts(texts);
  const { setValue, setFocus } = useFormContext();
  const isMicrosoft = String(useWatch({ name: 'issuer' })).includes('microsoftonline');

  function startFrom(issuer: string) {
    setValue('issuer', issuer, { shouldDirty: true });
    setFocus('issuer');
  }

  return (
    <>
      <Stack direction="row" sx={{ gap: 1.5 }}>
        {Object.entries(ISSUERS).map(([name, issuer]) => (
          <Button key={name} size="small" onClick={() => startFrom(issuer)}>
            {name}
          </Button>
        ))}
      </Stack>
      <TextField
        name="issuer"
        label={t('issuer')}
        hint={t(isMicrosoft ? 'microsoftHint' : 'issuerHint')}
        type="url"
      />
      <FieldRow>
        <TextField name="clientId" label={t('clientId')} />
        <PasswordField
          name="clientSecret"
          label={t('clientSecret')}
          hint={hasSecret ? t('keepSecret') : undefined}
        />
      </FieldRow>
    </>
  );
}
