import { api } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import { useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const SHOWN = 4;

/** The way back to a report, and so to undoing it. */
export function RecentImports({
  contactListId,
  onOpen,
}: {
  contactListId: number | null;
  onOpen: (id: number) => void;
}) {
  const t = useTexts(texts);
  const dates = useDates();
  const { data = [] } = useQuery({
    queryKey: ['recentImports'],
    queryFn: () => call(api.spreadsheets.listRunning, { query: { isRecent: true } }),
    gcTime: 0,
  });
  const recent = data
    .filter((run) => run.contactListId === contactListId && run.handled > 0 && !run.undo)
    .slice(0, SHOWN);
  if (recent.length === 0) return null;
  return (
    <Stack component="section" aria-label={t('recent')}>
      <Typography sx={{ fontWeight: 500 }}>{t('recent')}</Typography>
      {recent.map(({ id, fileName, createdAt }) => (
        <Button
          key={id}
          variant="text"
          onClick={() => onOpen(id)}
          sx={{ justifyContent: 'space-between', gap: 3, mx: -2, px: 2 }}
        >
          <Typography component="span" noWrap>
            {fileName ?? t('addressBook')}
          </Typography>
          <Typography component="span" color="textSecondary">
            {dates.dateTime(createdAt)}
          </Typography>
        </Button>
      ))}
    </Stack>
  );
}
