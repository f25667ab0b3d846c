import { defaultSchedules, queues, type Queue } from '@balcao/contracts';
import { Layers, ListTree } from 'lucide-react';
import { Suspense, useState } from 'react';
import { ActionIcon, DotLabel, QuietLine, ResourcePage, sharedTexts, useTexts } from '../../ui/index.ts';
import { MenuDialog } from '../bots/index.ts';
import { wholeWeek } from '../hours/index.ts';
import { fieldTexts } from './fieldTexts.ts';
import { QueueFields } from './QueueFields.tsx';
import { texts } from './texts.ts';

export default function QueuesPage() {
  const t = useTexts(texts);
  const field = useTexts(fieldTexts);
  const shared = useTexts(sharedTexts);
  const [menuOf, setMenuOf] = useState<Queue>();
  return (
    <>
      <ResourcePage
        resource={queues}
        texts={texts}
        icon={<Layers />}
        nameOf={(queue) => queue.name}
        columns={[
          { header: t('id'), cell: (queue) => queue.id, width: 72, wideOnly: true },
          { header: shared('name'), cell: (queue) => <DotLabel {...queue} />, width: 260 },
          { header: t('order'), cell: (queue) => queue.orderQueue, width: 96, wideOnly: true },
          { header: t('replyTarget'), cell: (queue) => queue.replyTarget, width: 180, wideOnly: true },
          {
            header: t('greeting'),
            cell: ({ greetingMessage }) => greetingMessage && <QuietLine>{greetingMessage}</QuietLine>,
          },
        ]}
        moreActions={(queue) => (
          <ActionIcon
            label={field('menuOf', { name: queue.name })}
            icon={ListTree}
            onClick={() => setMenuOf(queue)}
          />
        )}
        draftOf={draftOf}
        fields={QueueFields}
        dialogWidth={600}
      />
      <Suspense>{menuOf && <MenuDialog queue={menuOf} onClose={() => setMenuOf(undefined)} />}</Suspense>
    </>
  );
}

const draftOf = (queue: Partial<Queue> = {}) => ({
  name: queue.name ?? '',
  color: queue.color ?? '',
  orderQueue: queue.orderQueue ?? ('' as const),
  replyTarget: queue.replyTarget ?? ('' as const),
  greetingMessage: queue.greetingMessage ?? '',
  outOfHoursMessage: queue.outOfHoursMessage ?? '',
  schedules: wholeWeek(queue.schedules ?? defaultSchedules),
  promptId: queue.promptId ?? null,
  integrationId: queue.integrationId ?? null,
  sendsBillCopy: queue.sendsBillCopy ?? false,
  autoStart: queue.autoStart ?? false,
  assignment: queue.assignment ?? 'off',
  ticketsPerAgent: queue.ticketsPerAgent ?? ('' as const),
  prefersLastAgent: queue.prefersLastAgent ?? true,
});
