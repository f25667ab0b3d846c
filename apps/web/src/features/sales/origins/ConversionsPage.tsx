import { api } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import {
  ErrorState,
  Form,
  FormError,
  Page,
  PasswordField,
  sharedTexts,
  SubmitButton,
  SwitchField,
  TextField,
  toast,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';

const texts = {
  title: { pt: 'Conversões da Meta', en: 'Meta conversions', es: 'Conversiones de Meta' },
  description: {
    pt: 'Diz à Meta quais cliques em anúncios viraram negócios e vendas, para que ela os mostre a quem compra.',
    en: 'Tells Meta which clicks on ads became deals and sales, so that it shows them to people who buy.',
    es: 'Dice a Meta qué clics en anuncios se volvieron negocios y ventas, para que los muestre a quien compra.',
  },
  isOn: { pt: 'Informar à Meta', en: 'Report to Meta', es: 'Informar a Meta' },
  whatGoes: {
    pt: 'Vão o id do clique, a hora e o valor da venda. Nome e número não vão.',
    en: "It gets the click's id, the time and the sale's value. It gets no name or number.",
    es: 'Recibe el id del clic, la hora y el valor de la venta. No recibe nombre ni número.',
  },
  dataset: { pt: 'ID do conjunto de dados', en: 'Dataset ID', es: 'ID del conjunto de datos' },
  datasetHint: {
    pt: 'No Gerenciador de Eventos da Meta.',
    en: "In Meta's Events Manager.",
    es: 'En el Administrador de eventos de Meta.',
  },
  account: {
    pt: 'ID da conta do WhatsApp Business',
    en: 'WhatsApp Business account ID',
    es: 'ID de la cuenta de WhatsApp Business',
  },
  token: { pt: 'Token de acesso', en: 'Access token', es: 'Token de acceso' },
  tokenKept: {
    pt: 'Há um salvo. Deixe em branco para mantê-lo.',
    en: 'One is saved. Leave this empty to keep it.',
    es: 'Hay uno guardado. Déjalo vacío para mantenerlo.',
  },
  saved: { pt: 'Conversões salvas.', en: 'Conversions saved.', es: 'Conversiones guardadas.' },
} satisfies Texts;

export default function ConversionsPage() {
  const t = useTexts({ ...sharedTexts, ...texts });
  const { data, error, refetch } = useQuery({
    queryKey: ['conversions'],
    queryFn: () => call(api.conversions.show),
    gcTime: 0,
  });
  return (
    <Page title={t('title')} description={t('description')} width={560}>
      {!data && error && <ErrorState error={error} onRetry={refetch} />}
      {data && (
        <Form
          schema={api.conversions.update.body}
          initial={{ ...data, token: '' }}
          onSubmit={(body) =>
            call(api.conversions.update, { body })
              .then(() => refetch())
              .then(() => toast(t('saved')))
          }
          sx={{ display: 'grid', gap: 4 }}
        >
          <SwitchField name="isOn" label={t('isOn')} hint={t('whatGoes')} />
          <TextField name="datasetId" label={t('dataset')} hint={t('datasetHint')} />
          <TextField name="businessAccountId" label={t('account')} />
          <PasswordField
            name="token"
            label={t('token')}
            hint={data.hasToken ? t('tokenKept') : undefined}
            autoComplete="new-password"
          />
          <FormError />
          <SubmitButton sx={{ justifySelf: 'start' }}>{t('save')}</SubmitButton>
        </Form>
      )}
    </Page>
  );
}
