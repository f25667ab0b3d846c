import { api, sequences, type Sequence } from '@balcao/contracts';
import { call, replaceRow } from '../../../client/index.ts';
import { Notice, useTexts } from '../../../ui/index.ts';
import { RehearsalDialog } from '../../automation/runs/index.ts';
import { texts } from './texts.ts';

interface Props {
  sequence: Omit<Sequence, 'id'> & { id?: number };
  /** For a saved sequence that is off. */
  offersToTurnOn?: boolean;
  onClose: () => void;
}

export function SequenceRehearsal({ sequence, offersToTurnOn, onClose }: Props) {
  const t = useTexts(texts);
  const { id } = sequence;
  const turnOn =
    offersToTurnOn && id
      ? async () =>
          replaceRow(sequences, await call(api.sequences.update, { params: { id }, body: { isOn: true } }))
      : undefined;
  return (
    <RehearsalDialog
      name={sequence.name}
      rehearse={() => call(api.sequences.rehearse, { body: sequence })}
      onTurnOn={turnOn}
      onClose={onClose}
    >
      {({ ruleNames, stillIn }) => (
        <Notice tone="info">
          {ruleNames.length > 0 ? t('startedBy', { names: ruleNames.join(', ') }) : t('startedByNone')}{' '}
          {stillIn > 0 && t('stillIn', { count: stillIn })}
        </Notice>
      )}
    </RehearsalDialog>
  );
}
