import { api, defaultSchedules } from '@balcao/contracts';
import { Box, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call, useUser } from '../../../client/index.ts';
import {
  ErrorState,
  Form,
  FormError,
  LeaveGuard,
  Loading,
  Notice,
  sharedTexts,
  SubmitButton,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { WeekField } from './WeekField.tsx';
import { wholeWeek } from './wholeWeek.ts';

export function HoursTab() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const params = { id: useUser().companyId };
  const { data, error, refetch } = useQuery({
    queryKey: ['companyHours'],
    queryFn: () => call(api.companies.show, { params }),
    gcTime: 0,
  });
  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data)
    return (
      <Loading rows={7}>
        <Skeleton height={48} />
      </Loading>
    );

  const isUnset = data.schedules.length === 0;
  const draftOf = ({ schedules }: typeof data) => ({
    schedules: wholeWeek(schedules.length > 0 ? schedules : defaultSchedules),
  });
  return (
    <Form
      schema={api.companies.setHours.body}
      initial={draftOf(data)}
      readStored={async () => draftOf((await refetch()).data ?? data)}
      onSubmit={async (body) => {
        await call(api.companies.setHours, { params, body });
        await refetch();
        toast(t('saved'));
      }}
      sx={{ display: 'grid', gap: 4, maxWidth: 680, pt: 4 }}
    >
      <Notice tone={isUnset ? 'warning' : 'info'}>{t(isUnset ? 'unset' : 'whereTheNoticeIs')}</Notice>
      <LeaveGuard />
      <WeekField />
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 3 }}>
        <FormError />
        <SubmitButton>{shared('save')}</SubmitButton>
      </Box>
    </Form>
  );
}
