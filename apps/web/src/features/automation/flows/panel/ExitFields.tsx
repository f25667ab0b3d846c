import { exitsOf, targetOf, type FlowGraph, type FlowStep } from '@balcao/contracts';
import { Box, FormControl, FormLabel, Stack } from '@mui/material';
import { Fragment, useId } from 'react';
import { Field, hairline, Select, useTexts } from '../../../../ui/index.ts';
import type { Editor } from '../builder/editor.ts';
import { join } from '../graph/edits.ts';
import { START } from '../graph/geometry.ts';
import type { StepWords } from '../wording/useStepWords.ts';
import { texts } from './texts.ts';

interface Props {
  /** With none, the start's. */
  step?: FlowStep;
  graph: FlowGraph;
  editor: Editor;
  words: StepWords;
}

/** Joins each exit to a step, without dragging. */
export function ExitFields({ step, graph, editor, words }: Props) {
  const t = useTexts(texts);
  const id = useId();
  const exits = step
    ? exitsOf(step).map((exit) => ({ exit, label: words.ofExit(step, exit), target: targetOf(step, exit) }))
    : [{ exit: 'next', label: words.next, target: graph.firstStepId }];
  if (exits.length === 0) return null;

  const options = [
    { value: null, label: t('endOfFlow') },
    ...graph.steps.map((other, place) => ({
      value: other.id,
      label: [words.titleOf(other, place), words.summaryOf(other).slice(0, 32)].filter(Boolean).join(': '),
    })),
  ];
  return (
    <Stack data-exits sx={{ pt: 4, borderTop: hairline }}>
      <Field id={id} label={t('exits')} hint={step && t('exitsHint')} group>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: 'fit-content(40%) minmax(0, 1fr)',
            alignItems: 'center',
            gap: 2,
          }}
        >
          {exits.map(({ exit, label, target }) => (
            <Fragment key={exit}>
              <FormLabel htmlFor={`${id}${exit}`} sx={{ m: 0, fontWeight: 400, overflowWrap: 'anywhere' }}>
                {label}
              </FormLabel>
              <FormControl>
                <Select
                  input={{ id: `${id}${exit}` }}
                  value={target ?? null}
                  options={options}
                  onChange={(chosen) =>
                    editor.edit((whole) =>
                      join(whole, { stepId: step?.id ?? START, exit }, chosen as string | null),
                    )
                  }
                />
              </FormControl>
            </Fragment>
          ))}
        </Box>
      </Field>
    </Stack>
  );
}
