import { Button } from '@mui/material';
import { useState } from 'react';
import { ConfirmDialog } from '../../../ui/index.ts';

interface Props {
  label: string;
  warning: string;
  onRotate: () => Promise<unknown>;
}

/** Replaces a secret, once that is confirmed. */
export function RotateButton({ label, warning, onRotate }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button sx={{ justifySelf: 'start' }} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={label}
          text={warning}
          confirmLabel={label}
          color="primary"
          onConfirm={onRotate}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
