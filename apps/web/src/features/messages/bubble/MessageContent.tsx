import type { MediaType, Message } from '@balcao/contracts';
import { Stack, Typography } from '@mui/material';
import { CircleHelp, Clock } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTexts } from '../../../ui/index.ts';
import { texts } from '../texts.ts';

const Unsupported = () => <Placeholder icon={<CircleHelp />} text="unsupported" />;

const contents: Partial<Record<MediaType, ComponentType<{ message: Message }>>> = {
  chat: ({ message }) => (
    <Typography
      variant="subtitle1"
      component="p"
      dir="auto"
      sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
    >
      {message.body}
    </Typography>
  ),
  ciphertext: () => <Placeholder icon={<Clock />} text="ciphertext" />,
};

/** What a bubble holds. A kind newer than this page reads as unsupported. */
export function MessageContent({ message }: { message: Message }) {
  const Content = contents[message.mediaType] ?? Unsupported;
  return <Content message={message} />;
}

function Placeholder({ icon, text }: { icon: ReactNode; text: keyof typeof texts }) {
  const t = useTexts(texts);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, color: 'text.secondary' }}>
      {icon} {t(text)}
    </Stack>
  );
}
