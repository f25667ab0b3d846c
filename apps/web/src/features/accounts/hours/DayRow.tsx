import type { DaySchedule } from '@balcao/contracts';
import { Box, FormHelperText, OutlinedInput, Stack, Switch, Typography } from '@mui/material';
import { Coffee, X } from 'lucide-react';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { ActionIcon, hairline, phone, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { MIDNIGHT } from './wholeWeek.ts';

type Time = 'startTime' | 'endTime' | 'breakStart' | 'breakEnd';

const noBreak = { breakStart: '', breakEnd: '' };
const closed = { startTime: MIDNIGHT, endTime: MIDNIGHT, ...noBreak };
const usual = { startTime: '08:00', endTime: '18:00' };
const lunch = { breakStart: '12:00', breakEnd: '13:00' };

export function DayRow({ index }: { index: number }) {
  const t = useTexts(texts);
  const { setValue } = useFormContext<{ schedules: DaySchedule[] }>();
  const name = `schedules.${index}` as const;
  const day = useWatch({ name }) as DaySchedule;
  // Not read from the times, which pass through blank and 00:00 as they are typed.
  const [isOpen, setIsOpen] = useState(day.startTime !== MIDNIGHT || day.endTime !== MIDNIGHT);
  const [hasBreak, setHasBreak] = useState(Boolean(day.breakStart));
  const weekday = t(day.weekdayEn);
  const change = (times: Partial<DaySchedule>) =>
    setValue(name, { ...day, ...times }, { shouldDirty: true, shouldValidate: true });

  function open(isNowOpen: boolean) {
    setIsOpen(isNowOpen);
    setHasBreak(false);
    change(isNowOpen ? usual : closed);
  }

  function toggleBreak() {
    setHasBreak(!hasBreak);
    change(hasBreak ? noBreak : lunch);
  }

  const time = (field: Time) => <TimeInput name={`${name}.${field}`} label={`${weekday}: ${t(field)}`} />;

  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'start', columnGap: 3, py: 1, borderBottom: hairline }}
    >
      <Stack component="label" direction="row" sx={{ ...line, width: 160 }}>
        <Switch
          checked={isOpen}
          onChange={(_event, isOn) => open(isOn)}
          slotProps={{ input: { role: 'switch' } }}
        />
        {weekday}
      </Stack>
      {isOpen ? (
        <Box>
          <Stack direction="row" sx={line}>
            {time('startTime')}–{time('endTime')}
            {!hasBreak && (
              <ActionIcon label={`${weekday}: ${t('addBreak')}`} icon={Coffee} onClick={toggleBreak} />
            )}
          </Stack>
          {hasBreak && (
            <>
              <Typography variant="caption" color="textSecondary">
                {t('break')}
              </Typography>
              <Stack direction="row" sx={line}>
                {time('breakStart')}–{time('breakEnd')}
                <ActionIcon label={`${weekday}: ${t('removeBreak')}`} icon={X} onClick={toggleBreak} />
              </Stack>
            </>
          )}
        </Box>
      ) : (
        <Stack direction="row" sx={{ ...line, color: 'text.secondary' }}>
          {t('closed')}
        </Stack>
      )}
    </Stack>
  );
}

const line = { alignItems: 'center', gap: 2, minHeight: 40 };

function TimeInput({ name, label }: { name: string; label: string }) {
  const { value, setValue, frame, input } = useField<string | undefined>({ name, label });
  return (
    <Box sx={{ width: 116, [phone]: { '& ::-webkit-calendar-picker-indicator': { display: 'none' } } }}>
      <OutlinedInput
        {...input}
        fullWidth
        type="time"
        error={Boolean(frame.error)}
        value={value ?? ''}
        onChange={(event) => setValue(event.target.value)}
        slotProps={{ input: { 'aria-label': label } }}
      />
      {frame.error && (
        <FormHelperText id={`${frame.id}-note`} role="alert" error>
          {frame.error}
        </FormHelperText>
      )}
    </Box>
  );
}
