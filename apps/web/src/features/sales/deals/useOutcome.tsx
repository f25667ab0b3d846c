import { api, type Deal } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { z } from 'zod';
import { call } from '../../../client/index.ts';
import { fold, FormDialog, TextField, toast, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { changeDeal, useDealTitle } from './useDeals.ts';

const loss = z.object({ lostReason: z.string().trim().min(1).max(100) });

/** Winning takes one click. Losing asks why, in `dialog`. */
export function useOutcome(deal: Deal) {
  const t = useTexts(texts);
  const name = useDealTitle()(deal);
  const [isLosing, setLosing] = useState(false);
  return {
    win: () => void changeDeal(deal, { status: 'won' }).then(() => toast(t('wonToast')), toastError),
    lose: () => setLosing(true),
    dialog: isLosing && (
      <FormDialog
        title={t('loseNamed', { name })}
        submitLabel={t('lose')}
        width={440}
        schema={loss}
        initial={{ lostReason: '' }}
        onSubmit={(reason) => changeDeal(deal, { status: 'lost', ...reason })}
        onClose={() => setLosing(false)}
      >
        <LostReasonField />
      </FormDialog>
    ),
  };
}

/** Offers the company's usual reasons, so that the report is not split over many wordings of one. */
export function LostReasonField() {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const { data: past = [] } = useQuery({
    queryKey: ['deals', 'lossReasons'],
    queryFn: () => call(api.deals.lossReasons),
  });
  const usual = t('usualReasons')
    .split('|')
    .filter((reason) => !past.some((other) => fold(other) === fold(reason)));
  return (
    <>
      <TextField name="lostReason" label={t('lostReason')} hint={t('lossCancels')} />
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        {[...past, ...usual].slice(0, Math.max(past.length, 4)).map((reason) => (
          <Button
            key={reason}
            size="small"
            onClick={() => setValue('lostReason', reason, { shouldValidate: true })}
          >
            {reason}
          </Button>
        ))}
      </Stack>
    </>
  );
}
