import { api } from '@balcao/contracts';
import { Box, OutlinedInput, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Bot, SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { call } from '../../../../client/index.ts';
import { ActionIcon, EmptyState, hairline, Notice, useTexts } from '../../../../ui/index.ts';
import { SimulatedBubble, type Line } from './SimulatedBubble.tsx';
import { texts } from './texts.ts';

/** One made-up customer's conversation. */
export function SimulatedChat({ whatsappId, at }: { whatsappId: number; at?: string }) {
  const t = useTexts(texts);
  const [draft, setDraft] = useState('');
  const [{ lines, state }, setTalk] = useState<{ lines: Line[]; state?: string }>({ lines: [] });
  const log = useRef<HTMLDivElement>(null);

  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (text: string) => call(api.bots.simulate, { body: { whatsappId, at, text, state } }),
    onMutate: () => setDraft(''),
    onError: (_error, text) => setDraft((typed) => typed || text),
    onSuccess(answer, text) {
      const replies: Line[] = answer.lines.length > 0 ? answer.lines : [{ kind: 'silent' }];
      setTalk({ state: answer.state, lines: [...lines, { kind: 'written', text }, ...replies] });
    },
  });
  const shown: Line[] = isPending
    ? [...lines, { kind: 'written', text: variables }, { kind: 'thinking' }]
    : lines;
  const maySend = draft.trim() !== '' && !isPending;

  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [lines, isPending]);

  return (
    <>
      <Stack
        ref={log}
        role="log"
        tabIndex={0}
        aria-label={t('simulator')}
        sx={{
          gap: 2,
          height: 'min(400px, 46dvh)',
          p: 3,
          overflowY: 'auto',
          border: hairline,
          borderRadius: '10px',
        }}
      >
        {shown.length === 0 && (
          <EmptyState icon={<Bot />} title={t('writeFirst')} text={t('nothingIsSent')} />
        )}
        {shown.map((line, index) => (
          <SimulatedBubble key={index} line={line} />
        ))}
      </Stack>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Box
        component="form"
        sx={{ display: 'flex', alignItems: 'center', gap: 2 }}
        onSubmit={(event) => {
          event.preventDefault();
          if (maySend) mutate(draft);
        }}
      >
        <OutlinedInput
          fullWidth
          autoComplete="off"
          placeholder={t('write')}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          slotProps={{ input: { 'aria-label': t('write') } }}
        />
        <ActionIcon type="submit" label={t('send')} icon={SendHorizontal} disabled={!maySend} />
      </Box>
    </>
  );
}
