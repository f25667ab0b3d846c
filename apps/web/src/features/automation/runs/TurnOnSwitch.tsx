import type { Resource } from '@balcao/contracts';
import { Switch } from '@mui/material';
import { useState } from 'react';
import { callUnchecked, replaceRow } from '../../../client/index.ts';
import { ConfirmDialog, toastError, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  resource: Resource;
  row: { id: number; name: string; isOn: boolean };
  /** What turning it off would drop. With none, nothing is asked. */
  offWarning?: string;
  /** Turning on goes through a rehearsal. */
  onRehearse: () => void;
}

export function TurnOnSwitch({ resource, row, offWarning, onRehearse }: Props) {
  const t = useTexts(texts);
  const [isAsking, setAsking] = useState(false);
  const { id, name, isOn } = row;

  async function turnOff() {
    const changed = await callUnchecked(resource.endpoints.update, { params: { id }, body: { isOn: false } });
    replaceRow(resource, changed as Props['row']);
  }

  function toggle() {
    if (!isOn) onRehearse();
    else if (offWarning) setAsking(true);
    else turnOff().catch(toastError);
  }

  return (
    <>
      <Switch
        checked={isOn}
        onChange={toggle}
        slotProps={{ input: { role: 'switch', 'aria-label': t('isOnNamed', { name }) } }}
      />
      {isAsking && offWarning && (
        <ConfirmDialog
          title={t('turnOffNamed', { name })}
          text={offWarning}
          confirmLabel={t('turnOff')}
          onConfirm={turnOff}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
