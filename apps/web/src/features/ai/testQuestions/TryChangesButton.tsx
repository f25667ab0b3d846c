import { Button } from '@mui/material';
import { FlaskConical } from 'lucide-react';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTexts } from '../../../ui/index.ts';
import { RunDialog } from './RunDialog.tsx';
import { texts } from './texts.ts';

/** In a prompt's form: runs the test questions on what the form now holds. */
export default function TryChangesButton({ promptId }: { promptId: number }) {
  const t = useTexts(texts);
  const form = useFormContext();
  const [changes, setChanges] = useState<object>();

  async function open() {
    if (await form.trigger(undefined, { shouldFocus: true })) setChanges(form.getValues());
  }

  return (
    <>
      <Button startIcon={<FlaskConical />} onClick={() => void open()} sx={{ justifySelf: 'start' }}>
        {t('tryChanges')}
      </Button>
      {changes && <RunDialog trial={{ promptId, changes }} onClose={() => setChanges(undefined)} />}
    </>
  );
}
