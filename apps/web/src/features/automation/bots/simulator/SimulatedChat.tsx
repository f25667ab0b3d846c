import { api, type SimulatedLine, type Simulation } from '@balcao/contracts';
import { Box, Button, OutlinedInput, Stack, useMediaQuery } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Bot, Paperclip, SendHorizontal, TimerOff } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { call } from '../../../../client/index.ts';
import { ActionIcon, EmptyState, hairline, Notice, touch, useTexts } from '../../../../ui/index.ts';
import { SimulatedBubble, type Line } from './SimulatedBubble.tsx';
import { texts } from './texts.ts';

export interface ChatProps extends Pick<Simulation, 'whatsappId' | 'flowId' | 'at'> {
  /** Each message waits for it. */
  onSending?: () => Promise<unknown>;
  onAnswer?: (lines: SimulatedLine[]) => void;
}

type Turn = Pick<Simulation, 'text' | 'isFile'>;

const lineOf = ({ text, isFile }: Turn): Line =>
  text ? { kind: 'written', text, isFile } : { kind: 'unanswered' };

/** One made-up customer's conversation. */
export function SimulatedChat({ onSending, onAnswer, ...subject }: ChatProps) {
  const t = useTexts(texts);
  const [draft, setDraft] = useState('');
  const [{ lines, state, hasTimeout }, setTalk] = useState<{
    lines: Line[];
    state?: string;
    hasTimeout?: boolean;
  }>({ lines: [] });
  const isTouch = useMediaQuery(touch, { noSsr: true });
  const log = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);

  const { mutate, isPending, variables, error } = useMutation({
    async mutationFn(turn: Turn) {
      await onSending?.();
      return call(api.bots.simulate, { body: { ...subject, ...turn, state } });
    },
    onSuccess(answer, turn) {
      const isSilent = answer.lines.every(({ kind }) => kind === 'step');
      const replies: Line[] = isSilent ? [{ kind: 'silent' }] : answer.lines;
      setTalk({ ...answer, lines: [...lines, lineOf(turn), ...replies] });
    },
  });
  const shown: Line[] = isPending ? [...lines, lineOf(variables), { kind: 'thinking' }] : lines;
  const lastTurn = shown.findLastIndex(({ kind }) => kind === 'written' || kind === 'unanswered');
  const maySend = draft.trim() !== '' && !isPending;

  function take(turn: Turn, onError?: () => void) {
    // The button that was pressed may be about to go.
    if (!isTouch) box.current?.focus();
    mutate(turn, { onSuccess: (answer) => onAnswer?.(answer.lines), onError });
  }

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
          flexGrow: 1,
          height: subject.flowId ? 0 : 'min(400px, 46dvh)',
          p: 3,
          overflowY: 'auto',
          border: hairline,
          borderRadius: '10px',
        }}
      >
        {shown.length === 0 && (
          <EmptyState
            icon={<Bot />}
            title={t('writeFirst')}
            text={`${t('nothingIsSent')} ${t('requestsAreMade')}`}
          />
        )}
        {shown.map((line, index) => (
          <SimulatedBubble
            key={index}
            line={line}
            onChoose={index > lastTurn ? (text) => take({ text }) : undefined}
          />
        ))}
        {hasTimeout && !isPending && (
          <Button size="small" startIcon={<TimerOff />} onClick={() => take({})} sx={{ alignSelf: 'end' }}>
            {t('noAnswer')}
          </Button>
        )}
      </Stack>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Box
        component="form"
        sx={{ display: 'flex', alignItems: 'center', gap: 1 }}
        onSubmit={(event) => {
          event.preventDefault();
          if (!maySend) return;
          setDraft('');
          take({ text: draft }, () => setDraft((typed) => typed || draft));
        }}
      >
        <OutlinedInput
          fullWidth
          inputRef={box}
          autoFocus={Boolean(subject.flowId) && !isTouch}
          autoComplete="off"
          placeholder={t('write')}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          slotProps={{ input: { 'aria-label': t('write') } }}
        />
        <ActionIcon
          label={t('pretendFile')}
          icon={Paperclip}
          disabled={isPending}
          onClick={() => take({ text: t('fileName'), isFile: true })}
        />
        <ActionIcon type="submit" label={t('send')} icon={SendHorizontal} disabled={!maySend} />
      </Box>
    </>
  );
}
