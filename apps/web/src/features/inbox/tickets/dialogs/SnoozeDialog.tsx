import { api } from '@balcao/contracts';
import { Box, MenuItem, MenuList, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { z } from 'zod';
import { call } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  hairline,
  Modal,
  Notice,
  SubmitButton,
  TextField,
  toast,
  useDates,
  useTexts,
} from '../../../../ui/index.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import { useSnoozeText } from '../useSnoozeText.ts';
import type { DialogProps } from './openDialog.ts';
import { texts } from './texts.ts';

const MORNING = 9;

const hoursAhead = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

function morningAhead(days: number): string {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() + days, MORNING).toISOString();
}

const presets = [
  { name: 'customerWrites', until: () => null },
  { name: 'inOneHour', until: () => hoursAhead(1) },
  { name: 'inThreeHours', until: () => hoursAhead(3) },
  { name: 'tomorrow', until: () => morningAhead(1) },
  { name: 'nextWeek', until: () => morningAhead((8 - new Date().getDay()) % 7 || 7) },
] as const;

export default function SnoozeDialog({ ticket: { id }, onClose }: DialogProps) {
  const t = useTexts(texts);
  const dates = useDates();
  const snoozeText = useSnoozeText();
  const { move, busy } = useTicketMove(id);

  async function snooze(until: string | null) {
    const snoozed = await move(() => call(api.tickets.snooze, { params: { id }, body: { until } }));
    if (snoozed) toast(snoozeText(snoozed));
    onClose();
  }
  const preset = useMutation({ mutationFn: snooze });

  return (
    <Modal title={t('snoozeTitle')} onClose={onClose}>
      <MenuList autoFocusItem aria-label={t('snoozeTitle')} sx={{ px: 3, pt: 0, pb: 3 }}>
        {presets.map(({ name, until }) => {
          const time = until();
          return (
            <MenuItem key={name} onClick={() => busy || preset.mutate(until())}>
              {t(name)}
              <Typography variant="caption" component="time" color="textSecondary" sx={{ ml: 'auto' }}>
                {time && dates.dateTime(time)}
              </Typography>
            </MenuItem>
          );
        })}
      </MenuList>
      <Form
        schema={z.object({
          until: z.string().refine((typed) => !Number.isNaN(Date.parse(typed)), t('pickTime')),
        })}
        initial={{ until: '' }}
        onSubmit={({ until }) => snooze(new Date(until).toISOString())}
        sx={{ display: 'grid', gap: 3, px: 5, py: 4, borderTop: hairline }}
      >
        <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 2 }}>
          <TextField name="until" type="datetime-local" label={t('otherTime')} hint={t('snoozeHint')} />
          <SubmitButton sx={{ mt: 6 }}>{t('snooze')}</SubmitButton>
        </Box>
        <FormError />
        {preset.error && <Notice tone="error">{preset.error.message}</Notice>}
      </Form>
    </Modal>
  );
}
