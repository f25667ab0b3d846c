import { Box, Button, DialogActions, DialogContent } from '@mui/material';
import type { z } from 'zod';
import { Modal } from '../Modal.tsx';
import { sharedTexts } from '../texts.ts';
import { useTexts } from '../useTexts.ts';
import { Form, FormError, SubmitButton, type FormProps } from './Form.tsx';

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
  return (
    <Modal title={title} onClose={onClose} width={width} ignoreBackdrop>
      <Form
        {...form}
        onSubmit={(values) => onSubmit(values).then((result) => result !== false && onClose())}
        sx={{ display: 'flex', flexDirection: 'column', minHeight: 0 }}
      >
        <DialogContent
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
    </Modal>
  );
}
