import { Button, DialogActions, DialogContent } from '@mui/material';
import { Modal, Notice, sharedTexts, useTexts } from '../../../ui/index.ts';
import { ImportProgress } from './ImportProgress.tsx';
import { ImportSources } from './ImportSources.tsx';
import { ImportSummary } from './ImportSummary.tsx';
import { texts } from './texts.ts';
import { useImport, type StartImport } from './useImport.ts';

interface Props {
  title: string;
  start: StartImport;
  /** The list that it fills. With none, the company's contacts. */
  contactListId?: number;
  offersAddressBook?: boolean;
  onClose: () => void;
}

export function ImportDialog({ title, start, contactListId, offersAddressBook, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { sending, uploaded, report, hasStarted, reset } = useImport(start, contactListId ?? null);
  const { data: run } = report;
  const failure = sending.error?.message ?? (run?.status === 'failed' ? run.message : undefined);
  const stage = run?.status === 'done' ? 'done' : hasStarted && !failure ? 'running' : 'choosing';

  function send(file?: File) {
    reset();
    sending.mutate(file);
  }

  return (
    <Modal title={title} width={520} onClose={onClose} ignoreBackdrop={stage !== 'choosing'}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        {failure && <Notice tone="error">{failure}</Notice>}
        {stage === 'choosing' && <ImportSources onChoose={send} offersAddressBook={offersAddressBook} />}
        {stage === 'running' && <ImportProgress run={run} file={sending.variables} uploaded={uploaded} />}
        {stage === 'done' && run && <ImportSummary report={run} />}
        {report.error && (
          <Notice
            tone="error"
            action={
              <Button size="small" onClick={() => void report.refetch()}>
                {shared('retry')}
              </Button>
            }
          >
            {report.error.message}
          </Notice>
        )}
      </DialogContent>
      {stage === 'done' && (
        <DialogActions>
          <Button onClick={reset}>{t('another')}</Button>
          <Button variant="contained" onClick={onClose} autoFocus>
            {t('finish')}
          </Button>
        </DialogActions>
      )}
    </Modal>
  );
}
