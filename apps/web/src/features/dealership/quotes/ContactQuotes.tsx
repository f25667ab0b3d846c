import { api, writeMoney } from '@balcao/contracts';
import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { fetchAllRows, useLiveEvent } from '../../../client/index.ts';
import { hairline, RetryNotice, useDates, useTexts } from '../../../ui/index.ts';
import { OutcomeDialog } from './OutcomeDialog.tsx';
import { texts } from './texts.ts';

const tones = { open: 'textSecondary', won: 'success', lost: 'error', void: 'textSecondary' };

/** A section of the contact's panel, once they have had a quote. */
export default function ContactQuotes({ contactId }: { contactId: number }) {
  const t = useTexts(texts);
  const dates = useDates();
  const query = useQuery({
    queryKey: ['quotes', contactId],
    queryFn: () => fetchAllRows(api.quotes.list, { contactId }),
  });
  useLiveEvent('quote', ({ quote }) => void (quote.contactId === contactId && query.refetch()));
  const [openId, setOpenId] = useState<number>();
  const opened = query.data?.find(({ id }) => id === openId);
  if (!query.data?.length) return <RetryNotice query={query} />;

  return (
    <Stack sx={{ p: 4, borderTop: hairline }}>
      <Typography component="h3" sx={{ mb: 2, fontWeight: 600 }}>
        {t('quotes')}
      </Typography>
      {query.data.map(({ id, motorcycleName, price, status, seller, createdAt }) => (
        <ButtonBase
          key={id}
          onClick={() => setOpenId(id)}
          sx={{
            gap: 2,
            mx: -2,
            px: 2,
            py: 1.5,
            borderRadius: 1,
            textAlign: 'left',
            '&:hover': { bgcolor: 'action.hover' },
          }}
        >
          <Box component="span" sx={{ display: 'grid', flex: 1 }}>
            <Typography
              component="span"
              noWrap
              sx={{ textDecoration: status === 'void' ? 'line-through' : undefined }}
            >
              {motorcycleName}
            </Typography>
            <Typography variant="caption" color="textSecondary" noWrap>
              {[writeMoney(price), dates.date(createdAt), seller?.name].filter(Boolean).join(' · ')}
            </Typography>
          </Box>
          <Typography variant="caption" color={tones[status]} sx={{ fontWeight: 500 }}>
            {t(status)}
          </Typography>
        </ButtonBase>
      ))}
      {opened && (
        <OutcomeDialog
          quote={opened}
          reread={async () => (await query.refetch()).data?.find(({ id }) => id === openId)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </Stack>
  );
}
