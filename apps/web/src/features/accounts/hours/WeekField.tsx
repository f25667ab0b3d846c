import type { DaySchedule } from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTexts } from '../../../ui/index.ts';
import { DayRow } from './DayRow.tsx';
import { texts } from './texts.ts';

const WEEKEND = ['saturday', 'sunday'];

/** Edits a form's `schedules`, which must be a `wholeWeek`. */
export function WeekField() {
  const t = useTexts(texts);
  const { getValues, setValue } = useFormContext<{ schedules: DaySchedule[] }>();
  // A row remembers whether it is open, so copying starts the rows afresh.
  const [copies, setCopies] = useState(0);

  function copyMonday() {
    const week = getValues('schedules');
    const like = ({ weekday, weekdayEn }: DaySchedule) => ({ ...week[0], weekday, weekdayEn }) as DaySchedule;
    const mondays = ['monday', ...WEEKEND];
    setValue(
      'schedules',
      week.map((day) => (mondays.includes(day.weekdayEn) ? day : like(day))),
      { shouldDirty: true },
    );
    setCopies(copies + 1);
  }

  return (
    <Box>
      {getValues('schedules').map((_day, index) => (
        <DayRow key={`${copies} ${index}`} index={index} />
      ))}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 3, pt: 3 }}>
        <Typography variant="caption" color="textSecondary" sx={{ flex: '1 1 240px' }}>
          {t('hint')}
        </Typography>
        <Button size="small" onClick={copyMonday}>
          {t('copyMonday')}
        </Button>
      </Box>
    </Box>
  );
}
