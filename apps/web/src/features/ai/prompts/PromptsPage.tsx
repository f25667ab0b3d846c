import { api, NO_VOICE, promptDefaults, prompts } from '@balcao/contracts';
import { Sparkles } from 'lucide-react';
import { refetch } from '../../../client/index.ts';
import { DotLabel, Pill, ResourcePage, sharedTexts, useTexts } from '../../../ui/index.ts';
import { assistantKey } from '../assistant/index.ts';
import { PromptFields } from './PromptFields.tsx';
import { texts } from './texts.ts';

export default function PromptsPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);

  return (
    <ResourcePage
      resource={prompts}
      updateEndpoint={api.prompts.update}
      texts={texts}
      icon={<Sparkles />}
      nameOf={(prompt) => prompt.name}
      columns={[
        {
          header: shared('name'),
          cell: ({ name, refusesTools }) => (
            <>
              {name}
              {refusesTools && <Pill sx={{ color: 'warning.main' }}>{t('noTools')}</Pill>}
            </>
          ),
        },
        { header: t('queue'), cell: ({ queue }) => queue && <DotLabel {...queue} /> },
        { header: t('model'), cell: (prompt) => prompt.model || t('standard'), wideOnly: true },
        {
          header: t('voice'),
          cell: ({ voice }) => (voice === NO_VOICE ? t('inWriting') : t('byVoice')),
          width: 140,
          wideOnly: true,
        },
        { header: t('maxTokens'), cell: (prompt) => prompt.maxTokens, width: 160, wideOnly: true },
      ]}
      draftOf={(prompt) => ({
        name: prompt?.name ?? '',
        prompt: prompt?.prompt ?? '',
        queueId: prompt?.queueId ?? null,
        apiKey: '',
        baseUrl: prompt?.baseUrl ?? '',
        model: prompt?.model ?? '',
        transcriptionModel: prompt?.transcriptionModel ?? '',
        embeddingModel: prompt?.embeddingModel ?? '',
        seesPictures: (prompt ?? promptDefaults).seesPictures,
        handsOver: (prompt ?? promptDefaults).handsOver,
        fieldKeys: prompt?.fieldKeys ?? [],
        tagIds: prompt?.tagIds ?? [],
        opensDeals: prompt?.opensDeals ?? false,
        followUpUserId: prompt?.followUpUserId ?? null,
        maxTokens: (prompt ?? promptDefaults).maxTokens,
        temperature: (prompt ?? promptDefaults).temperature,
        maxMessages: (prompt ?? promptDefaults).maxMessages,
        voice: (prompt ?? promptDefaults).voice,
        voiceKey: '',
        voiceRegion: prompt?.voiceRegion ?? '',
      })}
      fields={PromptFields}
      dialogWidth={640}
      onCreated={() => void refetch(assistantKey)}
    />
  );
}
