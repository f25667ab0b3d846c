import { api } from '@balcao/contracts';
import { Box, DialogContent, Skeleton, Stack, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { BookOpen, SearchX } from 'lucide-react';
import { useId, useState } from 'react';
import { call } from '../../../../client/index.ts';
import {
  EmptyState,
  ErrorState,
  Loading,
  Modal,
  SearchBox,
  sharedTexts,
  SwitchRow,
  useSearch,
  useTexts,
} from '../../../../ui/index.ts';
import { FoundPassage } from './FoundPassage.tsx';
import { texts } from './texts.ts';

interface Props {
  /** Without it, an admin is trying the base out. */
  onInsert?: (text: string) => void;
  onClose: () => void;
}

export default function SearchDialog({ onInsert, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const switchId = useId();
  const {
    box,
    list: { search },
  } = useSearch();
  const [isAsBot, setAsBot] = useState(false);
  const query = { q: search, audience: isAsBot ? 'customers' : 'agents', limit: 10 } as const;
  const { data, error, refetch } = useQuery({
    queryKey: ['knowledgeSearch', query],
    queryFn: async () => ({ search, ...(await call(api.knowledgeSearch.search, { query })) }),
    enabled: search !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function results() {
    if (!search) return <EmptyState icon={<BookOpen />} title={t('start')} text={t('startHint')} />;
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data)
      return (
        <Loading rows={6}>
          <Skeleton />
        </Loading>
      );
    if (data.passages.length === 0)
      return (
        <EmptyState
          icon={<SearchX />}
          title={shared('noMatch', { search: data.search })}
          text={t('noMatchHint')}
        />
      );
    return (
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {data.passages.map((passage) => (
          <FoundPassage key={passage.id} passage={passage} search={data.search} onInsert={onInsert} />
        ))}
      </Box>
    );
  }

  return (
    <Modal title={t('title')} onClose={onClose} width={680}>
      <Stack sx={{ gap: 2, px: 5, pb: 2 }}>
        <SearchBox {...box} autoFocus placeholder={t('placeholder')} sx={{ width: '100%' }} />
        {onInsert ? (
          <Typography variant="caption" color="textSecondary">
            {t('insertHint')}
          </Typography>
        ) : (
          <SwitchRow id={switchId} label={t('asBot')} checked={isAsBot} onChange={setAsBot} />
        )}
      </Stack>
      <DialogContent tabIndex={0} sx={{ flex: '1 1 440px', py: 0 }}>
        {results()}
      </DialogContent>
    </Modal>
  );
}
