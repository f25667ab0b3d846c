import { OutlinedInput, Stack } from '@mui/material';
import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { ActionIcon, Field, useTexts } from '../../../../ui/index.ts';
import { SimulatedChat, type ChatProps } from './SimulatedChat.tsx';
import { texts } from './texts.ts';

/** A chat with a connection's bot or a flow's draft, at any pretended time. */
export default function SimulatedCustomer({
  onRestart,
  ...chat
}: Omit<ChatProps, 'at'> & { onRestart?: () => void }) {
  const t = useTexts(texts);
  const [at, setAt] = useState('');
  const [restarts, setRestarts] = useState(0);

  function restart() {
    setRestarts(restarts + 1);
    onRestart?.();
  }

  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'end', gap: 2 }}>
        <Field id="simulated-time" label={t('at')}>
          <OutlinedInput
            id="simulated-time"
            type="datetime-local"
            value={at}
            onChange={(event) => setAt(event.target.value)}
          />
        </Field>
        <ActionIcon label={t('restart')} icon={RotateCcw} onClick={restart} />
      </Stack>
      <SimulatedChat key={`${chat.whatsappId} ${restarts}`} {...chat} at={at || undefined} />
    </>
  );
}
