import { Box, Button, Menu, MenuItem, Typography } from '@mui/material';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { useTexts } from '../../../../ui/index.ts';
import type { StepWords } from '../wording/useStepWords.ts';
import type { Editor } from './editor.ts';
import { texts } from './texts.ts';
import type { Problem } from './useProblems.ts';

interface Props {
  problems: Problem[];
  editor: Editor;
  words: StepWords;
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
}

/** Each problem leads to its step. */
export function ProblemList({ problems, editor, words, isOpen, onOpen }: Props) {
  const t = useTexts(texts);
  const [button, setButton] = useState<HTMLElement | null>(null);
  const [worst] = problems;
  if (!worst) return null;

  function titleOf(stepId: string) {
    const { steps } = editor.state.get().graph;
    const place = steps.findIndex(({ id }) => id === stepId);
    return steps[place] ? words.titleOf(steps[place], place) : words.start;
  }

  function goTo(stepId: string) {
    onOpen(false);
    // The menu hands the focus back first.
    setTimeout(() => editor.open(stepId, true));
  }

  return (
    <>
      <Button
        ref={setButton}
        variant="text"
        color={worst.blocks ? 'error' : 'warning'}
        startIcon={worst.blocks ? <CircleAlert /> : <TriangleAlert />}
        aria-haspopup="menu"
        onClick={() => onOpen(true)}
      >
        {t(problems.length === 1 ? 'oneProblem' : 'problems', { count: problems.length })}
      </Button>
      {isOpen && button && (
        <Menu
          open
          anchorEl={button}
          onClose={() => onOpen(false)}
          slotProps={{ list: { sx: { width: 320 } } }}
        >
          {problems.map(({ stepId, text, blocks }, place) => (
            <MenuItem
              key={place}
              onClick={() => goTo(stepId)}
              sx={{ alignItems: 'start', whiteSpace: 'normal' }}
            >
              <Box
                component={blocks ? CircleAlert : TriangleAlert}
                sx={{ mt: 0.5, color: blocks ? 'error.main' : 'warning.main' }}
              />
              <div>
                {text}
                <Typography variant="caption" component="div" color="textSecondary">
                  {titleOf(stepId)}
                </Typography>
              </div>
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
