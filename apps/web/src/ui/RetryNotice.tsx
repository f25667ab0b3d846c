import { Box, Button } from '@mui/material';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { Notice } from './Notice.tsx';
import { sharedTexts } from './texts.ts';
import { useTexts } from './useTexts.ts';

/** For a list that keeps its rows on screen when a refetch, or its next page, fails. */
export function RetryNotice({ query }: { query: UseInfiniteQueryResult | UseQueryResult }) {
  const t = useTexts(sharedTexts);
  if (!query.error) return null;
  const retry = () =>
    void ('fetchNextPage' in query && query.isFetchNextPageError ? query.fetchNextPage() : query.refetch());
  return (
    <Box sx={{ p: 2 }}>
      <Notice
        tone="error"
        action={
          <Button size="small" onClick={retry}>
            {t('retry')}
          </Button>
        }
      >
        {query.error.message}
      </Notice>
    </Box>
  );
}
