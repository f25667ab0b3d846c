import type { Announcement } from '@balcao/contracts';
import { Box, ButtonBase, Skeleton, Stack, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { Megaphone } from 'lucide-react';
import {
  EmptyState,
  ErrorState,
  focusRing,
  hairline,
  Loading,
  useDates,
  useTexts,
} from '../../../ui/index.ts';
import { Priority } from './Priority.tsx';
import { texts } from './texts.ts';

interface Props {
  query: UseQueryResult<Announcement[]>;
  onOpen: (announcement: Announcement) => void;
}

const row = {
  width: '100%',
  gap: 3,
  px: 4,
  py: 3,
  textAlign: 'left',
  borderTop: hairline,
  '&:hover': { bgcolor: 'action.hover' },
  '&:focus-visible': { ...focusRing, outlineOffset: -2 },
};
const thumbnail = { width: 48, height: 48, borderRadius: 1, objectFit: 'cover' };

export default function AnnouncementList({ query: { data, error, refetch }, onOpen }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (data?.length === 0) return <EmptyState icon={<Megaphone />} title={t('none')} />;
  return (
    <Box sx={{ overflowY: 'auto' }}>
      <Typography variant="h2" sx={{ px: 4, py: 3 }}>
        {t('title')}
      </Typography>
      {!data && (
        <Loading rows={2}>
          <Skeleton height={64} sx={{ mx: 4 }} />
        </Loading>
      )}
      {data?.map((announcement) => (
        <ButtonBase key={announcement.id} onClick={() => onOpen(announcement)} sx={row}>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography noWrap sx={{ fontWeight: 600 }}>
              {announcement.title}
            </Typography>
            <Typography noWrap color="textSecondary">
              {announcement.text}
            </Typography>
            <Typography
              component={Stack}
              variant="caption"
              color="textSecondary"
              direction="row"
              sx={{ gap: 1, mt: 1 }}
            >
              <Priority of={announcement} /> · {dates.date(announcement.createdAt)}
            </Typography>
          </Box>
          {announcement.mediaPath && (
            <Box component="img" src={announcement.mediaPath} alt="" loading="lazy" sx={thumbnail} />
          )}
        </ButtonBase>
      ))}
    </Box>
  );
}
