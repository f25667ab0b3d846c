import { api, can, urlOf, type Deal, type Filter } from '@balcao/contracts';
import { Box, Button, Stack, Typography } from '@mui/material';
import { Download, List, Plus, SquareKanban } from 'lucide-react';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useLanguage, useUser } from '../../../client/index.ts';
import {
  ErrorState,
  optionsOf,
  PageTitle,
  phone,
  SearchBox,
  Select,
  useSearch,
  useTexts,
} from '../../../ui/index.ts';
import { usePipelines } from '../pipelines/index.ts';
import { Board } from './Board.tsx';
import { DealDialog } from './DealDialog.tsx';
import { DealFilter } from './DealFilter.tsx';
import { DealTable } from './DealTable.tsx';
import { texts } from './texts.ts';
import { useLiveDeals } from './useDeals.ts';

export default function DealsPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const exports = can(useUser(), 'deals.readAll');
  const [params, setParams] = useSearchParams();
  const { data: pipelines, error, refetch } = usePipelines();
  const search = useSearch();
  const [filter, setFilter] = useState<Filter>();
  const [editing, setEditing] = useState<{ deal?: Deal }>();
  useLiveDeals();

  const isList = params.get('view') === 'list';
  const pipeline = pipelines?.find(({ id }) => id === Number(params.get('pipeline'))) ?? pipelines?.[0];
  const criteria = { searchParam: search.list.search, filter };
  const listed = { ...criteria, pipelineId: pipeline?.id };
  const change = (name: string, value: string) =>
    setParams({ ...Object.fromEntries(params), [name]: value }, { replace: true });
  const open = (deal: Deal) => setEditing({ deal });

  return (
    <Stack sx={{ flex: 1, minWidth: 0, minHeight: 0 }}>
      <PageTitle>{t('deals')}</PageTitle>
      <Stack
        direction="row"
        sx={{
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 2,
          px: 8,
          pt: 6,
          pb: 4,
          [phone]: { px: 4, pt: 4 },
        }}
      >
        <Typography variant="h1" sx={{ flex: '1 0 auto' }}>
          {t('deals')}
        </Typography>
        {pipelines && pipelines.length > 1 && (
          <Select
            input={{ inputProps: { 'aria-label': t('pipeline') }, sx: { width: 180 } }}
            value={pipeline?.id ?? null}
            options={optionsOf(pipelines)}
            onChange={(id) => change('pipeline', String(id))}
          />
        )}
        <SearchBox {...search.box} />
        <DealFilter onChange={setFilter} />
        <Button
          startIcon={isList ? <SquareKanban /> : <List />}
          onClick={() => change('view', isList ? 'board' : 'list')}
        >
          {t(isList ? 'board' : 'list')}
        </Button>
        {isList && exports && (
          <Button
            startIcon={<Download />}
            href={urlOf(api.deals.export, { query: { ...listed, language } })}
            download
          >
            {t('export')}
          </Button>
        )}
        <Button
          variant="contained"
          startIcon={<Plus />}
          onClick={() => setEditing({})}
          sx={{ [phone]: { flexGrow: 1 } }}
        >
          {t('add')}
        </Button>
      </Stack>
      {!pipeline && error && <ErrorState error={error} onRetry={refetch} />}
      {pipeline && !isList && (
        <Board
          key={pipeline.id}
          pipelineId={pipeline.id}
          criteria={criteria}
          onOpen={open}
          onOverflow={() => change('view', 'list')}
        />
      )}
      {pipeline && isList && (
        <Box sx={{ flex: 1, overflowY: 'auto', position: 'relative', px: 8, pb: 6, [phone]: { px: 4 } }}>
          <DealTable criteria={listed} onOpen={open} {...search.list} />
        </Box>
      )}
      {editing && (
        <DealDialog {...editing} stageId={pipeline?.stages[0]?.id} onClose={() => setEditing(undefined)} />
      )}
    </Stack>
  );
}
