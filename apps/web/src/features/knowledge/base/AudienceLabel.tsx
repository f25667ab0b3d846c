import type { KnowledgeAudience } from '@balcao/contracts';
import { Stack } from '@mui/material';
import { Lock, MessageCircle } from 'lucide-react';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function AudienceLabel({ audience }: { audience: KnowledgeAudience }) {
  const t = useTexts(texts);
  const isInternal = audience === 'agents';
  return (
    <Stack
      component="span"
      direction="row"
      sx={{
        alignItems: 'center',
        gap: 1.5,
        whiteSpace: 'nowrap',
        color: isInternal ? 'warning.main' : undefined,
      }}
    >
      {isInternal ? <Lock /> : <MessageCircle />} {t(audience)}
    </Stack>
  );
}
