import type { Flow, FlowDraft } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import { refetch, useStore, useUser } from '../../../../client/index.ts';
import { PageTitle } from '../../../../ui/index.ts';
import { Canvas } from '../canvas/Canvas.tsx';
import { withPlaces } from '../graph/layOut.ts';
import { StepPanel } from '../panel/StepPanel.tsx';
import { useStepWords } from '../wording/useStepWords.ts';
import { createDraftSaver } from './draftSaver.ts';
import { createEditor } from './editor.ts';
import { Header } from './Header.tsx';
import { SaveNotice } from './SaveNotice.tsx';
import { SimulatorPane } from './SimulatorPane.tsx';
import { useProblems } from './useProblems.ts';

interface Props {
  flow: Flow;
  draft: FlowDraft;
  /** Reads the draft from the server again. */
  onReopen: () => void;
}

export function Builder({ flow, draft, onReopen }: Props) {
  const user = useUser();
  const [saver] = useState(() => createDraftSaver(user.id, flow.id, draft));
  const [editor] = useState(() => createEditor(withPlaces(saver.graph), saver.change));
  const { graph, opened, replacements } = useStore(editor.state);
  const { stored } = useStore(saver.state);
  const problems = useProblems(graph, stored);
  const words = useStepWords();
  /** While the simulator is open, the steps and joins that its customer has gone through. */
  const [path, setPath] = useState<string[]>();

  useEffect(() => saver.open(), [saver]);
  useEffect(() => {
    if (stored !== draft) void refetch(['flow', flow.id]);
  }, [stored, draft, flow.id]);

  return (
    <>
      <PageTitle>{flow.name}</PageTitle>
      <Header
        {...{ flow, editor, saver, problems, words }}
        isSimulating={Boolean(path)}
        onToggleSimulator={() => {
          editor.close();
          setPath(path ? undefined : []);
        }}
      />
      <SaveNotice {...{ flow, editor, saver, onReopen }} />
      <Stack direction="row" sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
        <Canvas {...{ flow, editor, problems, words, path }} />
        {opened && (
          <StepPanel
            key={`${opened.id} ${replacements}`}
            flowId={flow.id}
            {...{ opened, editor, problems, words }}
          />
        )}
        {path && <SimulatorPane flowId={flow.id} saver={saver} path={path} onPath={setPath} />}
      </Stack>
    </>
  );
}
