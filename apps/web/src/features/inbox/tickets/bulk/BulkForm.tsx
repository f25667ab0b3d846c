import { api, closingReasons, queues, type TicketChanges } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { z } from 'zod';
import { call, useResourceList, useUser } from '../../../../client/index.ts';
import {
  Form,
  Notice,
  optionsOf,
  SelectField,
  sharedTexts,
  SubmitButton,
  useTexts,
} from '../../../../ui/index.ts';
import { useAllTags } from '../../../contacts/tags/index.ts';
import { QueueField } from '../dialogs/DestinationFields.tsx';
import { ReasonField } from '../dialogs/ReasonField.tsx';
import { UserField } from '../dialogs/UserField.tsx';
import { texts } from './texts.ts';
import type { Step } from './useBulkRun.ts';

const id = z.int().nullable();
const choice = z.object({ userId: id, queueId: id, tagId: id, closingReasonId: id });
type Choice = z.output<typeof choice>;

const update = (id: number, body: TicketChanges) => call(api.tickets.update, { params: { id }, body });

const tasks = {
  assign: {
    fields: AssignFields,
    step:
      ({ userId, queueId }) =>
      (ticket) =>
        update(ticket.id, { userId, queueId: queueId ?? undefined }),
  },
  tag: {
    fields: TagFields,
    step:
      ({ tagId }) =>
      (ticket) =>
        call(api.kanban.addTag, { params: { ticketId: ticket.id, tagId: Number(tagId) } }),
  },
  resolve: {
    fields: ResolveFields,
    step:
      ({ closingReasonId }) =>
      (ticket) =>
        update(ticket.id, { status: 'closed', closingReasonId }),
  },
} satisfies Record<string, { fields: unknown; step: (chosen: Choice) => Step }>;

export type BulkTask = keyof typeof tasks;

interface Props {
  task: BulkTask;
  onStart: (step: Step) => Promise<void>;
  onCancel: () => void;
}

export function BulkForm({ task, onStart, onCancel }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const me = useUser();
  const { fields: Fields, step } = tasks[task];
  return (
    <Form
      schema={choice.refine(({ tagId }) => task !== 'tag' || tagId, {
        path: ['tagId'],
        message: t('pickTag'),
      })}
      initial={{ userId: me.id, queueId: null, tagId: null, closingReasonId: null }}
      onSubmit={(chosen) => onStart(step(chosen))}
      sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
    >
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}>
        <Fields />
      </DialogContent>
      <DialogActions>
        <Button onClick={onCancel}>{shared('cancel')}</Button>
        <SubmitButton>{t(task)}</SubmitButton>
      </DialogActions>
    </Form>
  );
}

function AssignFields() {
  const t = useTexts(texts);
  return (
    <>
      <UserField />
      <QueueField offered={useResourceList(queues).rows} none={t('sameQueue')} />
    </>
  );
}

function TagFields() {
  const t = useTexts(texts);
  const { data: tags, error } = useAllTags();
  return (
    <>
      <SelectField autoFocus name="tagId" label={t('tagLabel')} options={optionsOf(tags, t('pickTag'))} />
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

function ResolveFields() {
  const t = useTexts(texts);
  const { rows: reasons = [] } = useResourceList(closingReasons);
  return (
    <>
      <Typography color="textSecondary">{t('resolveText')}</Typography>
      {reasons.length > 0 && <ReasonField reasons={reasons} />}
    </>
  );
}
