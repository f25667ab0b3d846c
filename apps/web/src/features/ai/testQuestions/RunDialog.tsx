import { api, testQuestions, type TestResult } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useId, useRef, useState } from 'react';
import { call, useResourceList } from '../../../client/index.ts';
import {
  Field,
  Modal,
  Notice,
  optionsOf,
  RetryNotice,
  Select,
  sharedTexts,
  useTexts,
} from '../../../ui/index.ts';
import { usePrompts } from '../../automation/actions/index.ts';
import { ResultRow } from './ResultRow.tsx';
import { SourceTrialFields, type SourceTrial } from './SourceTrialFields.tsx';
import { texts } from './texts.ts';

interface Props {
  /** With none, the admin chooses a saved prompt. */
  trial?: { promptId: number; changes: object };
  onClose: () => void;
}

/** Asks one question at a time, and stops when it is closed. */
export function RunDialog({ trial, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const id = useId();
  const { query, rows: questions } = useResourceList(testQuestions);
  const saved = usePrompts();
  const [chosenId, setChosenId] = useState<number>();
  const promptId = trial?.promptId ?? chosenId ?? saved?.[0]?.id;
  const [sources, setSources] = useState<SourceTrial>({});
  const [results, setResults] = useState<Record<number, TestResult>>({});
  const content = useRef<HTMLElement>(null);

  const { mutate, isPending, error } = useMutation({
    async mutationFn(body: { promptId: number; changes?: object } & SourceTrial) {
      setResults({});
      for (const question of questions ?? []) {
        if (!content.current) return;
        const result = await call(api.testQuestions.run, { params: { id: question.id }, body });
        setResults((known) => ({ ...known, [question.id]: result }));
      }
    },
  });
  const done = Object.values(results);

  function choose(other: number) {
    setChosenId(other);
    setResults({});
  }

  return (
    <Modal title={t(trial ? 'tryChanges' : 'runTests')} onClose={onClose} width={640} ignoreBackdrop>
      <DialogContent ref={content} tabIndex={0} sx={{ display: 'grid', gridAutoRows: 'max-content', gap: 3 }}>
        <Typography color="textSecondary">{t('cost')}</Typography>
        <RetryNotice query={query} />
        {questions?.length === 0 && <Notice tone="info">{t('noQuestions')}</Notice>}
        {saved?.length === 0 && <Notice tone="info">{t('noPrompts')}</Notice>}
        {!trial && promptId && (
          <Field id={id} label={t('prompt')}>
            <Select
              input={{ id, disabled: isPending }}
              value={promptId}
              options={optionsOf(saved)}
              onChange={(other) => choose(Number(other))}
            />
          </Field>
        )}
        <SourceTrialFields
          value={sources}
          disabled={isPending}
          onChange={(other) => {
            setSources(other);
            setResults({});
          }}
        />
        {questions?.map((question, place) => (
          <ResultRow
            key={question.id}
            question={question}
            result={results[question.id]}
            isAsked={isPending && place === done.length}
          />
        ))}
        {error && <Notice tone="error">{error.message}</Notice>}
      </DialogContent>
      <DialogActions>
        <Typography role="status" sx={{ flex: 1, fontWeight: 500 }}>
          {done.length > 0 &&
            t('score', { passed: done.filter(({ hasPassed }) => hasPassed).length, count: done.length })}
        </Typography>
        <Button onClick={onClose}>{shared('close')}</Button>
        <Button
          variant="contained"
          disabled={!promptId || !questions?.length}
          onClick={() => promptId && !isPending && mutate({ promptId, changes: trial?.changes, ...sources })}
        >
          {t('run')}
        </Button>
      </DialogActions>
    </Modal>
  );
}
