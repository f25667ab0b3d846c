import { Box, Button, DialogActions, DialogContent } from '@mui/material';
import { useState } from 'react';
import type { z } from 'zod';
import { Modal } from '../Modal.tsx';
import { sharedTexts } from '../texts.ts';
import { useTexts } from '../useTexts.ts';
import { Form, FormError, SubmitButton, type FormProps } from './Form.tsx';
import { LeaveQuestion } from './LeaveGuard.tsx';

/** A shorter text is typed again sooner than a question is answered. */
const LONG_TEXT = 80;

type Props<Schema extends z.ZodType> = FormProps<Schema> & {
  title: string;
  submitLabel?: string;
  width?: number;
  isReadOnly?: boolean;
  onClose: () => void;
};

/** A form in a dialog, which closes once it is saved, unless `onSubmit` gives false. */
export function FormDialog<Schema extends z.ZodType>({
  title,
  submitLabel,
  width = 520,
  isReadOnly,
  onClose,
  onSubmit,
  children,
  ...form
}: Props<Schema>) {
  const t = useTexts(sharedTexts);
  const [hasLongText, setHasLongText] = useState(false);
  const [isLeaving, setLeaving] = useState(false);
  return (
    <Modal
      title={title}
      onClose={hasLongText ? () => setLeaving(true) : onClose}
      width={width}
      ignoreBackdrop
    >
      <Form
        {...form}
        onSubmit={(values) => onSubmit(values).then((result) => result !== false && onClose())}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogContent
          onInput={({ target }) => {
            if (target instanceof HTMLTextAreaElement && target.value.length > LONG_TEXT)
              setHasLongText(true);
          }}
          sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gridAutoRows: 'max-content', gap: 4 }}
        >
          {children}
        </DialogContent>
        <Box sx={{ px: 5, pb: 3, '&:empty': { display: 'none' } }}>
          <FormError />
        </Box>
        <DialogActions>
          <Button onClick={onClose}>{t(isReadOnly ? 'close' : 'cancel')}</Button>
          {!isReadOnly && <SubmitButton>{submitLabel ?? t('save')}</SubmitButton>}
        </DialogActions>
      </Form>
      {isLeaving && <LeaveQuestion onLeave={onClose} onStay={() => setLeaving(false)} />}
    </Modal>
  );
}
