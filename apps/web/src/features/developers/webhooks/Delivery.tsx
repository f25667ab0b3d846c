import { api, describeFailure, type WebhookDelivery } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { call, useLanguage } from '../../../client/index.ts';
import { CodeBlock, color, DotLabel, hairline, Notice, useDates, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const tones = { pending: 'warning.main', delivered: 'success.main', failed: 'error.main' };

export function Delivery({ delivery, onReplay }: { delivery: WebhookDelivery; onReplay: () => void }) {
  const t = useTexts(texts);
  const dates = useDates();
  const language = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const { id, type, status, attempts, nextAttemptAt, createdAt } = delivery;
  const { data, error } = useQuery({
    queryKey: ['webhookDelivery', id],
    queryFn: () => call(api.webhooks.showDelivery, { params: { id } }),
    enabled: isOpen,
  });

  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)} style={{ borderBottom: hairline }}>
      <Stack
        component="summary"
        direction="row"
        sx={{ alignItems: 'center', gap: 3, minHeight: 44, cursor: 'pointer' }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <code>{type}</code>{' '}
          <Typography component="time" variant="caption" color="textSecondary" noWrap>
            {dates.dateTime(createdAt)}
          </Typography>
        </Box>
        <DotLabel color={color(tones[status])} name={t(status)} />
        <ChevronDown style={{ rotate: isOpen ? '180deg' : undefined }} />
      </Stack>
      {isOpen && (
        <Stack sx={{ gap: 2, pb: 3 }}>
          <Box sx={{ typography: 'caption', color: 'text.secondary' }}>
            {attempts.map((attempt) => (
              <div key={attempt.at}>
                {dates.dateTime(attempt.at)} ·{' '}
                {attempt.error ? describeFailure(attempt.error, language) : t('delivered')} ·{' '}
                {attempt.milliseconds} ms
              </div>
            ))}
            {nextAttemptAt && t('nextAttempt', { when: dates.dateTime(nextAttemptAt) })}
          </Box>
          {error && <Notice tone="error">{error.message}</Notice>}
          {data && <CodeBlock name={type}>{JSON.stringify(JSON.parse(data.body), null, 2)}</CodeBlock>}
          <Button onClick={onReplay} sx={{ alignSelf: 'start' }}>
            {t('replay')}
          </Button>
        </Stack>
      )}
    </details>
  );
}
