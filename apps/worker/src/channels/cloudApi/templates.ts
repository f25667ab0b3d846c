import type { MessageTemplate } from '@balcao/contracts';
import { z } from 'zod';
import type { Graph } from './graph.ts';

const MOST_PAGES = 100;

const text = z.string().catch('');
const component = z.object({
  type: text,
  format: text,
  text,
  buttons: z.array(z.object({ type: text, text, url: z.string().optional() })).catch([]),
});
const template = z.object({
  name: z.string(),
  language: z.string(),
  status: text,
  category: text,
  components: z.array(component).catch([]),
});
const page = z.object({
  data: z.array(template),
  paging: z
    .object({ next: z.string().optional(), cursors: z.object({ after: z.string() }).optional() })
    .optional(),
});

const PARTS = new Set(['HEADER', 'BODY', 'FOOTER', 'BUTTONS']);
const BUTTONS = new Set(['QUICK_REPLY', 'URL', 'PHONE_NUMBER']);
const FILES = ['image', 'video', 'document'] as const;

export async function fetchTemplates({ call, businessAccountId }: Graph): Promise<MessageTemplate[]> {
  const templates: MessageTemplate[] = [];
  let after: string | undefined;
  for (let count = 0; count < MOST_PAGES; count++) {
    // By cursor, since following the address in `next` would take the token wherever that points.
    const query = { limit: '100', ...(after && { after }) };
    const { data, paging } = await call(`${businessAccountId}/message_templates`, page, { query });
    templates.push(...data.map(templateOf));
    after = paging?.next && paging.cursors?.after;
    if (!after) return templates;
  }
  throw new Error('The list of templates does not end');
}

function templateOf({
  name,
  language,
  status,
  category,
  components,
}: z.output<typeof template>): MessageTemplate {
  const part = (wanted: string) => components.find(({ type }) => type === wanted);
  const format = part('HEADER')?.format.toLowerCase() ?? 'text';
  const headerFile = FILES.find((kind) => kind === format) ?? null;
  const buttons = part('BUTTONS')?.buttons ?? [];
  return {
    name,
    language,
    status,
    category: category.toLowerCase(),
    header: part('HEADER')?.text ?? '',
    headerFile,
    body: part('BODY')?.text ?? '',
    footer: part('FOOTER')?.text ?? '',
    buttons: buttons.map((button) => ({ text: button.text, url: button.url })),
    isSupported:
      (format === 'text' || headerFile !== null) &&
      components.every(({ type }) => PARTS.has(type)) &&
      buttons.every(({ type }) => BUTTONS.has(type)),
  };
}
