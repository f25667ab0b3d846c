import { api, type Ticket } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import { call } from '../../../../client/index.ts';
import { FormDialog, hairline, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';
import { addressesIn, ThreadFields, useThreadShape } from './ThreadFields.tsx';

interface Props {
  ticket: Ticket;
  cc: string[];
  onChoose: (cc: string[]) => void;
}

/** Everybody whom a reply in a thread will reach. None is cut off, since nobody should get a copy unseen. */
export default function Recipients({ ticket: { id, recipient, subject }, cc, onChoose }: Props) {
  const t = useTexts(texts);
  const shape = useThreadShape();
  const [isEditing, setIsEditing] = useState(false);
  return (
    <Stack
      direction="row"
      sx={{ alignItems: 'center', gap: 2, pl: 3.5, pr: 1.5, py: 0.5, borderBottom: hairline }}
    >
      <Typography
        variant="caption"
        component="div"
        color="textSecondary"
        sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}
      >
        {t('to', { address: recipient ?? '' })}
        {cc.length > 0 && ` · Cc:\u00A0${cc.join(', ')}`}
      </Typography>
      <Button size="small" variant="text" onClick={() => setIsEditing(true)}>
        {t('subjectAndCc')}
      </Button>
      {isEditing && (
        <FormDialog
          title={t('subjectAndCc')}
          schema={z.object(shape)}
          initial={{ subject, cc: cc.join(', ') }}
          onSubmit={(values) =>
            call(api.tickets.changeThread, {
              params: { id },
              body: { ...values, cc: addressesIn(values.cc) },
            }).then((saved) => onChoose(saved.cc))
          }
          onClose={() => setIsEditing(false)}
        >
          <ThreadFields autoFocus={subject ? 'cc' : 'subject'} />
        </FormDialog>
      )}
    </Stack>
  );
}
