import type { ClosingReason } from '@balcao/contracts';
import { z } from 'zod';
import { FormDialog, Notice, useTexts } from '../../../../ui/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { useHasFailedUnsent } from '../../messages/index.ts';
import { useTicketMove } from '../actions/useTicketMove.ts';
import type { DialogProps } from './openDialog.ts';
import { ReasonField } from './ReasonField.tsx';
import { texts } from './texts.ts';

const schema = z.object({ closingReasonId: z.int().nullable() });

export default function ResolveDialog({
  ticket,
  reasons,
  onClose,
}: DialogProps & { reasons: ClosingReason[] }) {
  const t = useTexts(texts);
  const nameOf = useContactName();
  const { change } = useTicketMove(ticket.id);
  const hasFailed = useHasFailedUnsent(ticket.id) || ticket.hasFailedMessage;
  return (
    <FormDialog
      title={t('resolveTitle', { name: nameOf(ticket.contact) })}
      submitLabel={t('resolve')}
      schema={schema}
      initial={{ closingReasonId: null }}
      onSubmit={(reason) => change({ status: 'closed', ...reason })}
      onClose={onClose}
    >
      {hasFailed && <Notice tone="warning">{t('hasFailed')}</Notice>}
      {reasons.length > 0 && <ReasonField reasons={reasons} />}
    </FormDialog>
  );
}
