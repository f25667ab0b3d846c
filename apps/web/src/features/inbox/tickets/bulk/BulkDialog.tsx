import type { Ticket } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent, LinearProgress, Typography } from '@mui/material';
import { Modal, Notice, sharedTexts, toast, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { BulkForm, type BulkTask } from './BulkForm.tsx';
import { texts } from './texts.ts';
import { useBulkRun, type Step } from './useBulkRun.ts';

interface Props {
  task: BulkTask;
  tickets: Ticket[];
  onClose: () => void;
}

/** Asks what to do, shows the progress, and stays open when some tickets were refused. */
export default function BulkDialog({ task, tickets, onClose }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const nameOf = useContactName();
  const { run, stop, outcomes, started, running } = useBulkRun(tickets);
  const count = tickets.length;
  const failed = tickets.filter((ticket) => ticket.hasFailedMessage).map(({ contact }) => nameOf(contact));
  const refused = outcomes.filter(({ refusal }) => refusal);

  async function start(step: Step) {
    if (!(await run(step))) return;
    toast(t('done', { done: count, count }));
    onClose();
  }

  return (
    <Modal
      title={t(count === 1 ? 'one' : 'many', { task: t(task), count })}
      onClose={running ? stop : onClose}
      ignoreBackdrop
    >
      {task === 'resolve' && !started && failed.length > 0 && (
        <Box sx={{ px: 5, pb: 2 }}>
          <Notice tone="warning">{t('haveFailed', { names: failed.join(', ') })}</Notice>
        </Box>
      )}
      {started ? (
        <>
          <DialogContent tabIndex={0} sx={{ display: 'grid', gap: 3, outlineOffset: -2 }}>
            <Typography role="status">
              {t('done', { done: outcomes.length - refused.length, count })}
            </Typography>
            {running && (
              <LinearProgress
                aria-label={t(task)}
                variant="determinate"
                value={(100 * outcomes.length) / count}
                sx={{ borderRadius: 1 }}
              />
            )}
            {refused.length > 0 && <Notice tone="error">{t('refused')}</Notice>}
            {refused.map(({ ticket, refusal }) => (
              <Box key={ticket.id} sx={{ overflowWrap: 'anywhere' }}>
                <Typography sx={{ fontWeight: 500 }}>{nameOf(ticket.contact)}</Typography>
                <Typography color="textSecondary">{refusal}</Typography>
              </Box>
            ))}
          </DialogContent>
          <DialogActions>
            <Button autoFocus onClick={running ? stop : onClose}>
              {running ? t('stop') : shared('close')}
            </Button>
          </DialogActions>
        </>
      ) : (
        <BulkForm task={task} onStart={start} onCancel={onClose} />
      )}
    </Modal>
  );
}
