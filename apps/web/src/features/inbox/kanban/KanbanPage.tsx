import { can } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUser } from '../../../client/index.ts';
import { ErrorState, PageTitle, phone, useTexts } from '../../../ui/index.ts';
import { Board } from './Board.tsx';
import { useLaneTags } from './cards.ts';
import { texts } from './texts.ts';

export default function KanbanPage() {
  const t = useTexts(texts);
  const mayEditLanes = can(useUser(), 'tags.setKanban');
  const { data: tags, error, refetch } = useLaneTags();
  return (
    <Stack sx={{ flex: 1, minWidth: 0, minHeight: 0 }}>
      <PageTitle>{t('title')}</PageTitle>
      <Stack direction="row" sx={{ alignItems: 'center', px: 8, pt: 6, pb: 4, [phone]: { px: 4, pt: 4 } }}>
        <Typography variant="h1" sx={{ flex: 1 }}>
          {t('title')}
        </Typography>
        {mayEditLanes && (
          <Button component={Link} to="/tags">
            {t('editLanes')}
          </Button>
        )}
      </Stack>
      {tags ? (
        <Board
          lanes={[
            { id: 'none', name: t('noLane') },
            ...tags.map((tag) => ({ id: tag.id, name: tag.name, tag })),
          ]}
        />
      ) : (
        error && <ErrorState error={error} onRetry={refetch} />
      )}
    </Stack>
  );
}
