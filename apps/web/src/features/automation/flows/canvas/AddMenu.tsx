import { FLOW_LIMITS, hasFeature, type StepType } from '@balcao/contracts';
import { Divider, Menu, MenuItem } from '@mui/material';
import { useUser } from '../../../../client/index.ts';
import { toast, useTexts } from '../../../../ui/index.ts';
import type { Editor } from '../builder/editor.ts';
import { blankStep } from '../graph/blankStep.ts';
import { addStep, type Exit } from '../graph/edits.ts';
import type { Point } from '../graph/geometry.ts';
import { stepIcons } from '../wording/stepIcons.ts';
import { stepNames } from '../wording/texts.ts';
import { texts } from './texts.ts';

export interface Adding {
  /** Where the menu opens, on the screen. */
  corner: { left: number; top: number };
  from?: Exit;
  at?: Point;
}

const GROUPS: StepType[][] = [
  ['message', 'choice', 'question', 'handOver'],
  ['condition', 'hours', 'wait', 'waitForReply', 'split'],
  ['action', 'request', 'flow'],
];
const BY_AI: StepType[] = ['aiAnswer', 'aiClassify', 'aiExtract'];

export function AddMenu({
  adding,
  editor,
  onClose,
}: {
  adding: Adding;
  editor: Editor;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const nameOf = useTexts(stepNames);
  const groups = hasFeature(useUser().company, 'useOpenAi') ? [...GROUPS, BY_AI] : GROUPS;

  function add(type: StepType) {
    onClose();
    if (editor.state.get().graph.steps.length >= FLOW_LIMITS.steps)
      return toast(t('tooMany', { limit: FLOW_LIMITS.steps }), 'error');
    const step = blankStep(type);
    editor.edit((graph) => addStep(graph, step, adding));
    editor.open(step.id, true);
  }

  return (
    <Menu open anchorReference="anchorPosition" anchorPosition={adding.corner} onClose={onClose}>
      {groups.flatMap((types, place) => [
        place > 0 && <Divider key={place} component="li" sx={{ '&&': { my: 1 } }} />,
        ...types.map((type) => {
          const Icon = stepIcons[type];
          return (
            <MenuItem key={type} onClick={() => add(type)}>
              <Icon /> {nameOf(type)}
            </MenuItem>
          );
        }),
      ])}
    </Menu>
  );
}
