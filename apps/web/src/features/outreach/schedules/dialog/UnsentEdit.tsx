import type { Schedule } from '@balcao/contracts';
import { Box } from '@mui/material';
import { useEffect, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { Notice, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';

/** Drawn once a schedule has been sent. The form goes back to what left, and a text still being edited stays here to copy. */
export function UnsentEdit({ schedule, sent }: { schedule: Schedule; sent: object }) {
  const t = useTexts(texts);
  const { getValues, formState, reset } = useFormContext();
  const [typed] = useState(() =>
    getValues('body') === formState.defaultValues?.body ? '' : (getValues('body') as string),
  );
  const [values] = useState(sent);
  useEffect(() => reset(values), [reset, values]);
  if (!typed.trim() || typed.trim() === schedule.body) return null;
  return (
    <Notice tone="warning">
      {t('leftUnedited')}
      <Box component="blockquote" sx={{ m: 0, mt: 1, fontWeight: 500, whiteSpace: 'pre-wrap' }}>
        {typed}
      </Box>
    </Notice>
  );
}
