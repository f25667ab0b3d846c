import { api, chargeProviders, type PaymentAccountView } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { call } from '../../../client/index.ts';
import {
  CodeBlock,
  ErrorState,
  FileField,
  FieldRow,
  FormDialog,
  hairline,
  Page,
  PasswordField,
  SelectField,
  TextField,
  toast,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';

const texts = {
  title: { pt: 'Receber por Pix', en: 'Getting paid by Pix', es: 'Cobrar por Pix' },
  description: {
    pt: 'Para onde vai o dinheiro quando alguém digita /cobrar em uma conversa.',
    en: 'Where the money goes when somebody types /charge in a chat.',
    es: 'Adónde va el dinero cuando alguien escribe /cobrar en un chat.',
  },
  provider: { pt: 'Receber em', en: 'Paid into', es: 'Cobrar en' },
  none: { pt: 'Não cobrar pelas conversas', en: 'No charging in chats', es: 'No cobrar en los chats' },
  key: {
    pt: 'Uma chave Pix, de qualquer banco',
    en: 'A Pix key, at any bank',
    es: 'Una clave Pix, de cualquier banco',
  },
  efi: { pt: 'Efí', en: 'Efí', es: 'Efí' },
  asaas: { pt: 'Asaas', en: 'Asaas', es: 'Asaas' },
  noneHint: {
    pt: 'Basta uma chave Pix para começar.',
    en: 'A Pix key is enough to start.',
    es: 'Basta una clave Pix para empezar.',
  },
  keyHint: {
    pt: 'Um supervisor confirma cada Pix à mão, pelo extrato.',
    en: 'A supervisor confirms each Pix by hand, from the statement.',
    es: 'Un supervisor confirma cada Pix a mano, con el extracto.',
  },
  efiHint: {
    pt: 'O banco confirma cada Pix.',
    en: 'The bank confirms each Pix.',
    es: 'El banco confirma cada Pix.',
  },
  asaasHint: {
    pt: 'O banco confirma cada Pix, e pede o CPF do cliente.',
    en: "The bank confirms each Pix, and needs the customer's CPF.",
    es: 'El banco confirma cada Pix, y pide el CPF del cliente.',
  },
  change: { pt: 'Alterar', en: 'Change', es: 'Cambiar' },
  start: { pt: 'Começar a receber', en: 'Start getting paid', es: 'Empezar a cobrar' },
  pixKey: { pt: 'Chave Pix', en: 'Pix key', es: 'Clave Pix' },
  holder: { pt: 'Nome do titular', en: "Holder's name", es: 'Nombre del titular' },
  city: { pt: 'Cidade', en: 'City', es: 'Ciudad' },
  certificate: { pt: 'Certificado (.p12)', en: 'Certificate (.p12)', es: 'Certificado (.p12)' },
  apiKey: { pt: 'Chave de API', en: 'API key', es: 'Clave de API' },
  password: { pt: 'Sua senha', en: 'Your password', es: 'Tu contraseña' },
  passwordHint: {
    pt: 'Todos os admins são avisados da mudança.',
    en: 'All admins are told of the change.',
    es: 'Se avisa del cambio a todos los admins.',
  },
  webhook: {
    pt: 'Para saber de cada pagamento na hora, crie no Asaas um webhook de cobranças com este endereço. Sem ele, leva até 10 minutos.',
    en: 'To hear of each payment at once, make a webhook for charges at Asaas with this address. Without it, that takes up to 10 minutes.',
    es: 'Para saber de cada pago al instante, crea en Asaas un webhook de cobros con esta dirección. Sin él, tarda hasta 10 minutos.',
  },
  saved: { pt: 'Conta salva.', en: 'Account saved.', es: 'Cuenta guardada.' },
} satisfies Texts;

const draft = api.paymentAccount.update.body;
type Values = Omit<z.input<typeof draft>, 'certificate'> & { certificate: File | '' };

/** The form holds the certificate as a file, and only needs to know that there is one. */
const schema = z.preprocess(
  (values: Values) => ({ ...values, certificate: values.certificate && 'chosen' }),
  draft,
);

const inBase64 = async (file: File | '') =>
  file && btoa(String.fromCodePoint(...new Uint8Array(await file.slice(0, 15_000).arrayBuffer())));

export default function PaymentAccountPage() {
  const t = useTexts(texts);
  const [isEditing, setEditing] = useState(false);
  const {
    data: account,
    error,
    refetch,
  } = useQuery({ queryKey: ['paymentAccount'], queryFn: () => call(api.paymentAccount.show), gcTime: 0 });
  if (!account)
    return (
      <Page title={t('title')} description={t('description')}>
        {error && <ErrorState error={error} onRetry={refetch} />}
      </Page>
    );
  const { provider, pixKey, name, city, noticeUrl } = account;
  const isSet = provider !== 'none';
  return (
    <Page title={t('title')} description={t('description')} width={640}>
      <Stack sx={{ gap: 4 }}>
        <Stack
          direction="row"
          sx={{
            flexWrap: 'wrap',
            alignItems: 'center',
            gap: 3,
            p: 4,
            border: hairline,
            borderRadius: '10px',
          }}
        >
          <Box sx={{ flex: '1 1 240px', overflowWrap: 'anywhere' }}>
            <Typography sx={{ fontWeight: 600 }}>
              {[t(provider), pixKey].filter(Boolean).join(' · ')}
            </Typography>
            <Typography color="textSecondary">{t(`${provider}Hint`)}</Typography>
          </Box>
          <Button variant={isSet ? 'outlined' : 'contained'} onClick={() => setEditing(true)}>
            {t(isSet ? 'change' : 'start')}
          </Button>
        </Stack>
        {provider === 'asaas' && noticeUrl && (
          <>
            <Typography color="textSecondary">{t('webhook')}</Typography>
            <CodeBlock name="Webhook">{noticeUrl}</CodeBlock>
          </>
        )}
      </Stack>
      {isEditing && (
        <FormDialog
          title={t('title')}
          schema={schema}
          initial={{
            provider: isSet ? provider : 'key',
            pixKey,
            name,
            city,
            clientId: '',
            clientSecret: '',
            certificate: '',
            apiKey: '',
            currentPassword: '',
          }}
          onSubmit={async ({ certificate, ...body }) =>
            call(api.paymentAccount.update, { body: { ...body, certificate: await inBase64(certificate) } })
              .then(() => refetch())
              .then(() => toast(t('saved')))
          }
          onClose={() => setEditing(false)}
        >
          <Fields />
        </FormDialog>
      )}
    </Page>
  );
}

function Fields() {
  const t = useTexts(texts);
  const provider = useWatch<PaymentAccountView, 'provider'>({ name: 'provider' });
  return (
    <>
      <SelectField
        name="provider"
        label={t('provider')}
        hint={t(`${provider}Hint`)}
        options={chargeProviders.map((value) => ({ value, label: t(value) }))}
      />
      {['key', 'efi'].includes(provider) && (
        <TextField name="pixKey" label={t('pixKey')} autoComplete="off" />
      )}
      {provider === 'key' && (
        <FieldRow>
          <TextField name="name" label={t('holder')} />
          <TextField name="city" label={t('city')} />
        </FieldRow>
      )}
      {provider === 'efi' && (
        <>
          <FieldRow>
            <TextField name="clientId" label="Client ID" autoComplete="off" />
            <PasswordField name="clientSecret" label="Client Secret" autoComplete="new-password" />
          </FieldRow>
          <FileField name="certificate" label={t('certificate')} accept=".p12" onlyReplaced />
        </>
      )}
      {provider === 'asaas' && (
        <PasswordField name="apiKey" label={t('apiKey')} autoComplete="new-password" />
      )}
      <PasswordField
        name="currentPassword"
        label={t('password')}
        hint={t('passwordHint')}
        autoComplete="current-password"
      />
    </>
  );
}
