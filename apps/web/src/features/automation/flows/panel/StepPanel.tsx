import { flowGraph, flowStep, flowVariablesOf, type FlowGraph, type FlowStep } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Trash2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from '../../../../client/index.ts';
import { ActionIcon, Notice, useTexts } from '../../../../ui/index.ts';
import type { Editor, EditorState } from '../builder/editor.ts';
import { SidePane } from '../builder/SidePane.tsx';
import type { Problem } from '../builder/useProblems.ts';
import { focusStep } from '../canvas/focusStep.ts';
import { changeStep, remove } from '../graph/edits.ts';
import { START } from '../graph/geometry.ts';
import { stepIcons } from '../wording/stepIcons.ts';
import type { StepWords } from '../wording/useStepWords.ts';
import { ExitFields } from './ExitFields.tsx';
import { stepHints } from './hints.ts';
import { LiveForm } from './LiveForm.tsx';
import { StartFields } from './StartFields.tsx';
import { StepFields } from './StepFields.tsx';
import { texts } from './texts.ts';

interface Props {
  flowId: number;
  opened: NonNullable<EditorState['opened']>;
  editor: Editor;
  problems: Problem[];
  words: StepWords;
}

/** Edits one step, or the start. Each change goes straight into the draft. */
export function StepPanel({ flowId, opened, editor, problems, words }: Props) {
  const t = useTexts(texts);
  const hintOf = useTexts(stepHints);
  const { id } = opened;
  const { graph } = useStore(editor.state);
  const body = useRef<HTMLDivElement>(null);
  const [isUnfit, setUnfit] = useState(false);
  const place = graph.steps.findIndex((step) => step.id === id);
  const step = graph.steps[place];

  useEffect(() => {
    // Never an exit's list, where a stray key would change a join.
    const field = body.current?.querySelector<HTMLElement>(
      ':is(textarea, input, select):not([data-exits] *)',
    );
    if (!opened.takesFocus) return;
    (field ?? body.current)?.focus();
    if (field instanceof HTMLTextAreaElement) field.selectionStart = field.value.length;
  }, [opened]);
  if (!step && id !== START) return null;

  /** What the server would refuse stays out of the draft, or nothing more could be saved. */
  function change(changes: object) {
    const fits = step
      ? flowStep.safeParse({ ...step, ...changes })
      : flowGraph.shape.starts.safeParse((changes as FlowGraph).starts);
    setUnfit(!fits.success);
    if (!fits.success) return;
    editor.edit(
      (whole) =>
        step
          ? changeStep(whole, id, (now) => ({ ...now, ...changes }) as FlowStep)
          : { ...whole, ...changes },
      `type ${id}`,
    );
  }

  function closeAndFocus(next: string) {
    editor.close();
    focusStep(next);
  }

  function deleteStep() {
    editor.edit((whole) => remove(whole, [id]));
    closeAndFocus(START);
  }

  const kind = step?.type ?? 'start';
  const variables = [...flowVariablesOf(graph).keys()].map((key) => ({ key, label: key }));
  return (
    <SidePane
      ref={body}
      title={step ? words.titleOf(step, place) : words.start}
      icon={stepIcons[kind]}
      tools={step && <ActionIcon label={t('deleteStep')} icon={Trash2} onClick={deleteStep} />}
      footer={
        <>
          {isUnfit && <Notice tone="error">{t('unfit')}</Notice>}
          {problems
            .filter(({ stepId }) => stepId === id)
            .map(({ text, blocks }) => (
              <Notice key={text} tone={blocks ? 'error' : 'warning'}>
                {text}
              </Notice>
            ))}
        </>
      }
      onClose={() => closeAndFocus(id)}
    >
      <Typography color="textSecondary">{hintOf(kind)}</Typography>
      <LiveForm initial={step ?? { starts: graph.starts }} onChange={change}>
        {step ? <StepFields {...{ step, flowId, graph, variables }} /> : <StartFields />}
      </LiveForm>
      <ExitFields {...{ step, graph, editor, words }} />
    </SidePane>
  );
}
