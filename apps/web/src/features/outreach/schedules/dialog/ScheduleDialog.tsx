import { api, connections, schedules, type Contact, type Schedule } from '@balcao/contracts';
import { Box, Button, DialogActions, DialogContent } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { z } from 'zod';
import { callUnchecked, useResourceList } from '../../../../client/index.ts';
import {
  Form,
  FormError,
  Modal,
  sharedTexts,
  SubmitButton,
  toast,
  useTexts,
  withAttachment,
  type ChosenFile,
} from '../../../../ui/index.ts';
import { shownStatusOf } from '../statusMarks.ts';
import { texts } from '../texts.ts';
import { useCompanyClock } from '../useCompanyClock.ts';
import { refetchSchedules } from '../useSchedules.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { Outcome } from './Outcome.tsx';
import { ScheduleFields } from './ScheduleFields.tsx';
import { UnsentEdit } from './UnsentEdit.tsx';

const MINUTE = 60_000;
const aMomentAgo = () => Date.now() - 5 * MINUTE;

interface Props {
  schedule?: Schedule;
  /** These three start a new one. */
  contact?: Contact;
  whatsappId?: number | null;
  ticketId?: number;
  sendAt?: string;
  children?: ReactNode;
  onClose: () => void;
}

export function ScheduleDialog({ schedule, children, onClose, ...start }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fieldValue } = useCompanyClock();
  const { rows } = useResourceList(connections);
  const [isDeleting, setDeleting] = useState(false);
  const [openedAt] = useState(Date.now);
  const { contact, whatsappId = null } = schedule ?? start;
  const picked = start.sendAt && start.sendAt > fieldValue(openedAt) ? start.sendAt : undefined;
  const sendAt = picked ?? fieldValue(schedule?.sendAt ?? openedAt + 60 * MINUTE);

  // The server sends at once what is timed for the past. Typed here, that is more likely a slip.
  const isAhead = (time: string) => time >= fieldValue(aMomentAgo());
  const fields = schedules.draft.extend({
    sendAt: schedules.draft.shape.sendAt.refine(isAhead, t('hasPassed')),
    file: z.custom<ChosenFile>(),
  });
  type Values = z.input<typeof fields>;

  /** The text or the template, whichever the form is showing. */
  const shownOf = ({ body, template, ...rest }: Values): Values =>
    template && rows?.some(({ id, abilities }) => id === rest.whatsappId && abilities.templates)
      ? { ...rest, template }
      : { ...rest, body };
  const initial = {
    contactId: contact?.id ?? '',
    body: schedule?.body ?? '',
    template: schedule?.template ?? null,
    sendAt,
    whatsappId,
    cancelsOnReply: schedule?.cancelsOnReply ?? false,
    file: schedule?.mediaName ?? null,
  };
  const schema = z.preprocess(shownOf, fields);

  async function save(values: Values) {
    const { file: attachment, ...draft } = { ...shownOf(values), ticketId: start.ticketId };
    const { create, update } = api.schedules;
    await callUnchecked(schedule ? update : create, {
      params: { id: schedule?.id },
      ...withAttachment({ ...draft, attachment }),
    });
    toast(t('saved'));
    onClose();
    await refetchSchedules();
  }

  if (schedule && isDeleting) return <DeleteDialog schedule={schedule} onClose={onClose} />;
  return (
    <Modal
      title={schedule ? t('titled', { status: t(shownStatusOf(schedule)) }) : t('add')}
      onClose={onClose}
      width={520}
      ignoreBackdrop
    >
      <Form
        schema={schema}
        initial={initial}
        onSubmit={save}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
          {children}
          {schedule && <Outcome schedule={schedule} />}
          {schedule?.sentAt && <UnsentEdit schedule={schedule} sent={initial} />}
          <ScheduleFields key={schedule?.sentAt} contact={contact} isSent={Boolean(schedule?.sentAt)} />
        </DialogContent>
        <Box sx={{ px: 5, pb: 3, '&:empty': { display: 'none' } }}>
          <FormError />
        </Box>
        <DialogActions>
          {schedule && (
            <Button color="error" onClick={() => setDeleting(true)} sx={{ mr: 'auto' }}>
              {shared('delete')}
            </Button>
          )}
          <Button onClick={onClose}>{shared('cancel')}</Button>
          {!schedule?.sentAt && <SubmitButton>{shared('save')}</SubmitButton>}
        </DialogActions>
      </Form>
    </Modal>
  );
}
