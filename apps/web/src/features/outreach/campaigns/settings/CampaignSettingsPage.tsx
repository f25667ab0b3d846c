import { api, campaignSettings } from '@balcao/contracts';
import { Skeleton, Typography } from '@mui/material';
import type { z } from 'zod';
import { call } from '../../../../client/index.ts';
import {
  ErrorState,
  FieldRow,
  Form,
  FormError,
  Loading,
  Page,
  SelectField,
  sharedTexts,
  SubmitButton,
  toast,
  useTexts,
} from '../../../../ui/index.ts';
import { useCampaignSettings } from '../useCampaignSettings.ts';
import { OptOuts } from './OptOuts.tsx';
import { Protection } from './Protection.tsx';
import { texts } from './texts.ts';
import { Variables } from './Variables.tsx';

const SHORT = [0, 5, 10, 15, 20];
const LONG = [0, 1, 5, 10, 15, 20, 30, 40, 60, 80, 100, 120];

export default function CampaignSettingsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { data, error, refetch } = useCampaignSettings();

  /** With the stored value, which the API may have set to any. */
  const options = (usual: number[], stored: number, unit: 'seconds' | 'messages') =>
    [...new Set([...usual, stored])]
      .toSorted((a, b) => a - b)
      .map((value) => ({ value, label: t(value > 1 ? unit : `${unit}${value as 0 | 1}`, { count: value }) }));

  async function save(settings: z.input<typeof campaignSettings>) {
    await call(api.campaignSettings.update, { body: { settings } });
    toast(t('saved'));
  }

  return (
    <Page title={t('title')} description={t('description')} width={760}>
      {data ? (
        <Form
          schema={campaignSettings}
          initial={data}
          onSubmit={save}
          sx={{ display: 'grid', gap: 4, '& h2:not(:first-of-type)': { mt: 4 }, '& h2 + p': { mt: -3 } }}
        >
          <Typography variant="h2">{t('intervals')}</Typography>
          <Typography color="textSecondary">{t('intervalsHint')}</Typography>
          <FieldRow>
            <SelectField
              name="messageInterval"
              label={t('messageInterval')}
              options={options(SHORT, data.messageInterval, 'seconds')}
            />
            <SelectField
              name="longerIntervalAfter"
              label={t('longerIntervalAfter')}
              options={options(LONG, data.longerIntervalAfter, 'messages')}
            />
            <SelectField
              name="greaterInterval"
              label={t('greaterInterval')}
              options={options(LONG, data.greaterInterval, 'seconds')}
            />
          </FieldRow>
          <Protection />
          <Variables />
          <FormError />
          <SubmitButton sx={{ justifySelf: 'end' }}>{shared('save')}</SubmitButton>
        </Form>
      ) : error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <Loading rows={4}>
          <Skeleton height={64} />
        </Loading>
      )}
      <OptOuts />
    </Page>
  );
}
