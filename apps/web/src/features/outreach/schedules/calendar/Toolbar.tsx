import type { CalendarController } from '@fullcalendar/react';
import { Button, Stack, Tab, Tabs, Typography, useMediaQuery } from '@mui/material';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { ActionIcon, phone, Select, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { viewNames } from './views.ts';

export function Toolbar({ controller }: { controller: CalendarController }) {
  const t = useTexts(texts);
  const onPhone = useMediaQuery(phone, { noSsr: true });
  const { view } = controller;
  const show = (name: unknown) => controller.changeView(String(name));
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 3 }}>
      <Button onClick={() => controller.today()}>{t('today')}</Button>
      <ActionIcon label={t('previous')} icon={ChevronLeft} onClick={() => controller.prev()} />
      <ActionIcon label={t('next')} icon={ChevronRight} onClick={() => controller.next()} />
      <Typography
        variant="h2"
        aria-live="polite"
        sx={{
          flex: 1,
          '&::first-letter': { textTransform: 'uppercase' },
          [phone]: { order: 1, flexBasis: '100%' },
        }}
      >
        {view?.title}
      </Typography>
      {onPhone ? (
        <Select
          input={{ inputProps: { 'aria-label': t('view') }, style: { flex: 1, width: 0 } }}
          value={view?.type ?? null}
          options={viewNames.map((value) => ({ value, label: t(value) }))}
          onChange={show}
        />
      ) : (
        <Tabs aria-label={t('view')} value={view?.type ?? false} onChange={(_event, name) => show(name)}>
          {viewNames.map((name) => (
            <Tab key={name} value={name} label={t(name)} />
          ))}
        </Tabs>
      )}
    </Stack>
  );
}
