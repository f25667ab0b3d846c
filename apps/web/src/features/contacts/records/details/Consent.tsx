import { api, consentDraft, consentWays, type FullContact } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { BellOff, BellRing } from 'lucide-react';
import { useState } from 'react';
import { call, refetch } from '../../../../client/index.ts';
import {
  ConfirmDialog,
  FormDialog,
  SelectField,
  TextField,
  useDates,
  useTexts,
} from '../../../../ui/index.ts';
import { consentWayNames } from '../consentWays.ts';
import { texts } from './texts.ts';

/** Whether the contact agreed to campaigns or left them, and the ways to note either. */
export function Consent({ contact: { id, consentedAt } }: { contact: FullContact }) {
  const t = useTexts({ ...texts, ...consentWayNames });
  const dates = useDates();
  const [dialog, setDialog] = useState<'consent' | 'optOut'>();
  const close = () => setDialog(undefined);
  const params = { id };
  const reload = () => refetch(['contact', id]);
  const { data } = useQuery({
    queryKey: ['contact', id, 'optOut'],
    queryFn: () => call(api.optOuts.ofContact, { params }),
  });
  return (
    <Stack sx={{ alignItems: 'start', '& > button': { ml: -2 } }}>
      {data?.hasOptedOut ? (
        <Typography color="textSecondary">{t('hasOptedOut')}</Typography>
      ) : (
        <>
          {consentedAt ? (
            <Typography color="textSecondary" sx={{ py: 1 }}>
              {t('consentedOn', { date: dates.date(consentedAt) })}
            </Typography>
          ) : (
            <Button variant="text" size="small" startIcon={<BellRing />} onClick={() => setDialog('consent')}>
              {t('addConsent')}
            </Button>
          )}
          <Button variant="text" size="small" startIcon={<BellOff />} onClick={() => setDialog('optOut')}>
            {t('optOut')}
          </Button>
        </>
      )}
      {dialog === 'consent' && (
        <FormDialog
          title={t('addConsent')}
          width={440}
          schema={consentDraft}
          initial={{ how: 'chat', note: '' }}
          onSubmit={(body) => call(api.contactTimeline.addConsent, { params, body }).then(reload)}
          onClose={close}
        >
          <SelectField
            name="how"
            label={t('how')}
            options={consentWays.map((value) => ({ value, label: t(value) }))}
            autoFocus
          />
          <TextField name="note" label={t('note')} hint={t('noteHint')} />
        </FormDialog>
      )}
      {dialog === 'optOut' && (
        <ConfirmDialog
          title={t('optOut')}
          text={t('optOutWarning')}
          confirmLabel={t('confirmOptOut')}
          color="primary"
          onConfirm={() => call(api.optOuts.addContact, { params }).then(reload)}
          onClose={close}
        />
      )}
    </Stack>
  );
}
