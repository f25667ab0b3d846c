import { can, type Flow } from '@balcao/contracts';
import { Box, Button, IconButton, Stack, Typography } from '@mui/material';
import { ArrowLeft, Bot } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useStore, useUser } from '../../../../client/index.ts';
import { hairline, HEADER_HEIGHT, phone, useTexts } from '../../../../ui/index.ts';
import { FlowStatus } from '../list/FlowStatus.tsx';
import type { StepWords } from '../wording/useStepWords.ts';
import type { DraftSaver } from './draftSaver.ts';
import type { Editor } from './editor.ts';
import { FlowMenu } from './FlowMenu.tsx';
import { ProblemList } from './ProblemList.tsx';
import { texts } from './texts.ts';
import type { Problem } from './useProblems.ts';
import { usePublishing } from './usePublishing.ts';

interface Props {
  flow: Flow;
  editor: Editor;
  saver: DraftSaver;
  problems: Problem[];
  words: StepWords;
  isSimulating: boolean;
  onToggleSimulator: () => void;
}

export function Header({ flow, editor, saver, problems, words, isSimulating, onToggleSimulator }: Props) {
  const t = useTexts(texts);
  const user = useUser();
  const { status } = useStore(saver.state);
  const { publish, isPending, listing } = usePublishing(flow, saver);
  const isLive = flow.isOn && !flow.hasChanges && status === 'saved';

  return (
    <Stack
      direction="row"
      sx={{
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 2,
        minHeight: HEADER_HEIGHT,
        px: 2,
        py: 1,
        borderBottom: hairline,
      }}
    >
      <IconButton component={Link} to="/flows" aria-label={t('back')}>
        <ArrowLeft />
      </IconButton>
      <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
        <Typography variant="h2" component="h1" noWrap>
          {flow.name}
        </Typography>
        <Typography variant="caption" component="div" color="textSecondary">
          <FlowStatus flow={flow} />
          {flow.version && !flow.isOn && ` · ${t('isOff')}`}
          {' · '}
          <Typography
            component="span"
            variant="inherit"
            color={status === 'saved' || status === 'saving' ? 'inherit' : 'error'}
          >
            {t(status === 'conflict' ? 'refused' : status)}
          </Typography>
        </Typography>
      </Box>
      <Stack
        direction="row"
        sx={{ gap: 2, ml: 'auto', [phone]: { gap: 1, '& .MuiButton-startIcon': { display: 'none' } } }}
      >
        <ProblemList {...{ problems, editor, words }} {...listing} />
        {can(user, 'queues.manage') && (
          <Button startIcon={<Bot />} aria-pressed={isSimulating} onClick={onToggleSimulator}>
            {t('try')}
          </Button>
        )}
        <Button variant="contained" disabled={isLive} loading={isPending} onClick={publish}>
          {t(isLive ? 'published' : 'publish')}
        </Button>
        <FlowMenu {...{ flow, editor, saver }} />
      </Stack>
    </Stack>
  );
}
