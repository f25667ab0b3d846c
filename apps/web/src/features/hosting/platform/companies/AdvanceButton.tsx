import { api, companies, type Company } from '@balcao/contracts';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { call, replaceRow } from '../../../../client/index.ts';
import { toast, toastError, useDates, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function AdvanceButton({ company: { id, name } }: { company: Company }) {
  const t = useTexts(texts);
  const dates = useDates();
  const { mutate, isPending } = useMutation({
    mutationFn: () => call(api.companies.advanceDueDate, { params: { id } }),
    onSuccess(company) {
      replaceRow(companies, company);
      toast(t('advanced', { name, date: dates.date(`${company.dueDate}T12:00`) }));
    },
    onError: toastError,
  });
  return (
    <Button
      size="small"
      aria-label={t('advanceNamed', { name })}
      loading={isPending}
      onClick={() => mutate()}
      sx={{ mr: 1 }}
    >
      {t('advance')}
    </Button>
  );
}
