import { helps, type Help } from '@balcao/contracts';
import { Box, Button, Paper, Typography } from '@mui/material';
import { CircleHelp, Play } from 'lucide-react';
import { useState } from 'react';
import { Page, ResourceRows, SearchBox, useSearch, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { VideoDialog } from './VideoDialog.tsx';

const grid = { display: 'grid', gap: 4, gridTemplateColumns: 'repeat(auto-fill, minmax(280px, 1fr))' };
const card = { display: 'flex', flexDirection: 'column', gap: 2, p: 5, borderRadius: '10px' };

export default function HelpsPage() {
  const t = useTexts(texts);
  const search = useSearch();
  const [playing, setPlaying] = useState<Help>();

  const cardOf = (help: Help) => (
    <Paper key={help.id} component="article" variant="outlined" sx={{ ...card, overflowWrap: 'anywhere' }}>
      <Typography variant="h2">{help.title}</Typography>
      <Typography color="textSecondary" sx={{ flex: 1, whiteSpace: 'pre-wrap' }}>
        {help.description}
      </Typography>
      {help.video && (
        <Button
          startIcon={<Play />}
          aria-label={t('playNamed', { title: help.title })}
          onClick={() => setPlaying(help)}
          sx={{ alignSelf: 'start', mt: 2 }}
        >
          {t('play')}
        </Button>
      )}
    </Paper>
  );

  return (
    <Page title={t('title')} description={t('description')} tools={<SearchBox {...search.box} />}>
      <ResourceRows resource={helps} empty={{ icon: <CircleHelp />, text: t('empty') }} {...search.list}>
        {(rows) => <Box sx={grid}>{rows.map(cardOf)}</Box>}
      </ResourceRows>
      {playing && <VideoDialog help={playing} onClose={() => setPlaying(undefined)} />}
    </Page>
  );
}
