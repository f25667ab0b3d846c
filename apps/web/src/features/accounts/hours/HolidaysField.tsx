import { isHoliday, readHolidays } from '@balcao/contracts';
import { Button, Chip, OutlinedInput, Stack } from '@mui/material';
import { useState } from 'react';
import { useLanguage } from '../../../client/index.ts';
import { Field, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const YEAR = '2024-';

export function HolidaysField() {
  const t = useTexts(texts);
  const language = useLanguage();
  const { value, setValue, frame, input } = useField<string>({
    name: 'holidays',
    label: t('holidays'),
    hint: t('holidaysHint'),
  });
  const [date, setDate] = useState('');
  const holidays = readHolidays(value);
  const keep = (list: string[]) => setValue([...new Set(list)].toSorted().join(','));

  function add(holiday: string) {
    keep([...holidays, holiday]);
    setDate('');
  }

  function write(holiday: string): string {
    const isYearly = holiday.length === '12-25'.length;
    const day = new Date(`${isYearly ? YEAR : ''}${holiday}T12:00`);
    return day.toLocaleDateString(language, {
      day: 'numeric',
      month: 'short',
      year: isYearly ? undefined : 'numeric',
    });
  }

  return (
    <Field {...frame}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2 }}>
        <OutlinedInput
          {...input}
          type="date"
          value={date}
          onChange={(event) => setDate(event.target.value)}
        />
        <Button disabled={!isHoliday(date)} onClick={() => add(date)}>
          {t('addOnce')}
        </Button>
        <Button disabled={!isHoliday(date)} onClick={() => add(date.slice(YEAR.length))}>
          {t('addYearly')}
        </Button>
      </Stack>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, mt: 2, '&:empty': { display: 'none' } }}>
        {holidays.map((holiday) => (
          <Chip
            key={holiday}
            size="small"
            label={write(holiday)}
            onDelete={() => keep(holidays.filter((other) => other !== holiday))}
          />
        ))}
      </Stack>
    </Field>
  );
}
