import { sequences, sequenceStops, writeDuration, type Sequence } from '@balcao/contracts';
import { History, ListChecks } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon, ResourcePage, SecondaryLine, sharedTexts, useTexts } from '../../../ui/index.ts';
import { runTexts, TurnOnSwitch } from '../../automation/runs/index.ts';
import { blankStep } from './blankStep.ts';
import { SequenceFields } from './SequenceFields.tsx';
import { SequenceLog } from './SequenceLog.tsx';
import { SequenceRehearsal } from './SequenceRehearsal.tsx';
import { texts } from './texts.ts';

export default function SequencesPage() {
  const [t, shared, run] = [useTexts(texts), useTexts(sharedTexts), useTexts(runTexts)];
  const [rehearsing, setRehearsing] = useState<Sequence>();
  const [reading, setReading] = useState<Sequence>();
  const lineOf = ({ steps }: Sequence) =>
    steps
      .map(({ afterSeconds, text }) => {
        const start = text.length > 32 ? `${text.slice(0, 32).trimEnd()}…` : text;
        return `${afterSeconds ? writeDuration(afterSeconds) : t('atOnce')}: “${start}”`;
      })
      .join(' → ');

  return (
    <ResourcePage
      resource={sequences}
      texts={texts}
      icon={<ListChecks />}
      nameOf={({ name }) => name}
      columns={[
        { header: shared('name'), width: 220, cell: ({ name }) => name },
        { header: t('messages'), cell: (sequence) => <SecondaryLine>{lineOf(sequence)}</SecondaryLine> },
        {
          header: run('isOn'),
          width: 72,
          isLabelled: true,
          cell: (sequence) => (
            <TurnOnSwitch
              resource={sequences}
              row={sequence}
              offWarning={t('offWarning')}
              onRehearse={() => setRehearsing(sequence)}
            />
          ),
        },
      ]}
      moreActions={(sequence) => (
        <ActionIcon
          label={run('logOf', { name: sequence.name })}
          icon={History}
          onClick={() => setReading(sequence)}
        />
      )}
      draftOf={(sequence) => ({
        name: sequence?.name ?? '',
        steps: sequence?.steps.map((step) => ({ ...blankStep(), ...step })) ?? [blankStep()],
        stopsOn: sequence?.stopsOn ?? [...sequenceStops],
      })}
      fields={SequenceFields}
      dialogWidth={620}
      onCreated={setRehearsing}
    >
      {rehearsing && (
        <SequenceRehearsal sequence={rehearsing} offersToTurnOn onClose={() => setRehearsing(undefined)} />
      )}
      {reading && <SequenceLog sequence={reading} onClose={() => setReading(undefined)} />}
    </ResourcePage>
  );
}
