import type { ImportChoices } from '@balcao/contracts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import { useState } from 'react';
import { ConfirmDialog, Modal, Notice, RetryNotice, useTexts } from '../../../ui/index.ts';
import { ImportProgress } from './ImportProgress.tsx';
import { ImportSources } from './ImportSources.tsx';
import { ImportSummary } from './ImportSummary.tsx';
import { ImportPreview } from './preview/ImportPreview.tsx';
import { RecentImports } from './RecentImports.tsx';
import { texts } from './texts.ts';
import { useImport, type StartImport } from './useImport.ts';

interface Props {
  title: string;
  start: StartImport;
  /** The list that it fills. With none, the company's contacts. */
  contactListId?: number | null;
  offersAddressBook?: boolean;
  onClose: () => void;
}

export function ImportDialog({ title, start, contactListId = null, offersAddressBook, onClose }: Props) {
  const t = useTexts(texts);
  const { sending, uploaded, report, hasStarted, open, undo, reset } = useImport(start, contactListId);
  const [chosen, setChosen] = useState<File>();
  const [isUndoing, setUndoing] = useState(false);
  const { data: run } = report;
  const failure = sending.error?.message ?? (run?.status === 'failed' ? run.message : undefined);
  const hasEnded = run && run.status !== 'running' && (run.status === 'done' || run.handled > 0);
  const stage = hasEnded ? 'done' : hasStarted && !failure ? 'running' : 'choosing';

  function send(file?: File, choices?: ImportChoices) {
    reset();
    setChosen(undefined);
    sending.mutate({ file, choices });
  }

  return (
    <Modal
      title={title}
      width={600}
      onClose={onClose}
      ignoreBackdrop={stage !== 'choosing' || Boolean(chosen)}
    >
      {chosen ? (
        <ImportPreview
          file={chosen}
          isForList={contactListId !== null}
          onStart={(choices) => send(chosen, choices)}
          onBack={() => setChosen(undefined)}
        />
      ) : (
        <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
          {failure && <Notice tone="error">{failure}</Notice>}
          {stage === 'choosing' && (
            <>
              <ImportSources
                onChoose={(file) => (file ? setChosen(file) : send())}
                offersAddressBook={offersAddressBook}
              />
              <RecentImports
                contactListId={contactListId}
                onOpen={(id) => {
                  reset();
                  open(id);
                }}
              />
            </>
          )}
          {stage === 'running' && (
            <ImportProgress run={run} file={sending.variables?.file} uploaded={uploaded} />
          )}
          {hasEnded && <ImportSummary report={run} />}
          <RetryNotice query={report} />
        </DialogContent>
      )}
      {hasEnded && (
        <DialogActions>
          {run.canUndo && run.added + run.updated > 0 && (
            <Button variant="text" onClick={() => setUndoing(true)} sx={{ mr: 'auto' }}>
              {t('undo')}
            </Button>
          )}
          <Button onClick={reset}>{t('another')}</Button>
          <Button variant="contained" onClick={onClose} autoFocus>
            {t('finish')}
          </Button>
        </DialogActions>
      )}
      {isUndoing && (
        <ConfirmDialog
          title={t('undoTitle')}
          text={t('undoText')}
          confirmLabel={t('undo')}
          onConfirm={undo}
          onClose={() => setUndoing(false)}
        />
      )}
    </Modal>
  );
}
