import { Box, Button, Stack, Typography } from '@mui/material';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedTexts } from './texts.ts';
import { useTexts } from './useTexts.ts';

interface Props {
  icon: ReactNode;
  title: string;
  text?: string;
  action?: ReactNode;
  role?: 'alert';
}

/** Fills a pane that has nothing to show, and says what to do next. */
export function EmptyState({ icon, title, text, action, role }: Props) {
  return (
    <Stack
      role={role}
      sx={{
        flex: 1,
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1,
        px: 6,
        py: 12,
        textAlign: 'center',
      }}
    >
      <Box
        sx={{
          display: 'grid',
          placeItems: 'center',
          width: 40,
          height: 40,
          mb: 2,
          borderRadius: '10px',
          bgcolor: 'action.hover',
          color: 'text.secondary',
        }}
      >
        {icon}
      </Box>
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{title}</Typography>
      {text && (
        <Typography color="textSecondary" sx={{ maxWidth: 320 }}>
          {text}
        </Typography>
      )}
      {action && <Box sx={{ mt: 3 }}>{action}</Box>}
    </Stack>
  );
}

export function ErrorState({
  title,
  error,
  onRetry,
}: {
  title?: string;
  error: Error;
  onRetry: () => unknown;
}) {
  const t = useTexts(sharedTexts);
  return (
    <EmptyState
      role="alert"
      icon={<CircleAlert />}
      title={title ?? t('loadFailed')}
      text={error.message}
      action={<Button onClick={() => void onRetry()}>{t('retry')}</Button>}
    />
  );
}
