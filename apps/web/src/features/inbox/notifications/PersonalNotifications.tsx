import { api, describeNotification, type UserNotification } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { call, queryClient, useLanguage } from '../../../client/index.ts';
import { color, Dot, hairline, LinkRow, toastError, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { notificationsKey } from './useNotifications.ts';

const READ_SHOWN = 3;

/** Every unread one, and the last few that were read. */
export function PersonalNotifications({
  notifications,
  onOpen,
}: {
  notifications: UserNotification[];
  onOpen: () => void;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const dates = useDates();
  const unread = notifications.filter(({ isRead }) => !isRead).length;
  const markRead = (ids?: number[]) =>
    void call(api.notifications.markRead, { body: { ids } }).then(
      (answer) => queryClient.setQueryData(notificationsKey, answer),
      toastError,
    );

  return (
    <Box component="section" aria-label={t('forYou')} sx={{ mb: 2, pb: 2, borderBottom: hairline }}>
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'space-between', minHeight: 28, pl: 2 }}
      >
        <Typography variant="caption" color="textSecondary">
          {t('forYou')}
        </Typography>
        {unread > 0 && (
          <Button variant="text" size="small" onClick={() => markRead()}>
            {t('markRead')}
          </Button>
        )}
      </Stack>
      {notifications.slice(0, unread + READ_SHOWN).map((one) => {
        const { title, body, path } = describeNotification(one, language);
        return (
          <LinkRow
            key={one.id}
            to={path}
            onClick={() => {
              markRead([one.id]);
              onOpen();
            }}
            sx={{ '&.active:not(:hover)': { bgcolor: 'transparent' } }}
          >
            <Dot
              color={
                one.isRead
                  ? 'transparent'
                  : color(one.kind === 'targetMissed' ? 'error.main' : 'primary.main')
              }
            />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography noWrap sx={{ fontWeight: one.isRead ? 400 : 600 }}>
                {title}
              </Typography>
              <Typography noWrap color="textSecondary">
                {body}
              </Typography>
            </Box>
            <Typography variant="caption" component="time" color="textSecondary">
              {dates.timeOrDate(one.createdAt)}
            </Typography>
          </LinkRow>
        );
      })}
    </Box>
  );
}
