import type { flowStep, Language } from '@balcao/contracts';
import type { z } from 'zod';
import { Queue, queueService } from '../../accounts/queues/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { backLabel } from '../engine/index.ts';
import { optionsOf, type QueueOption } from '../menus/index.ts';
import { createFlow, keepFlowFile } from './drafts.ts';

type Step = z.input<typeof flowStep>;

const CHOOSE = { pt: 'Escolha uma opção:', en: 'Choose an option:', es: 'Elige una opción:' };

interface Menus {
  queues: Queue[];
  options: QueueOption[];
  files: StoredFile[];
  language: Language;
}

/** The steps of a queue's menu, and of the menus that it transfers to. */
function stepsOf(first: Queue, { queues, options, files, language }: Menus) {
  const steps = new Map<string, Step>();
  const add = (step: Step) => steps.set(step.id, step) && step.id;
  const under = (queueId: number, parentId: number | null) =>
    options.filter((option) => option.queueId === queueId && option.parentId === parentId);

  /** Gives the step to begin at, which is `then` where there is nothing to send. */
  function message(id: string, text: string, fileId: number | null, then: string): string {
    const attached = files
      .filter((file) => file.id === fileId)
      .map((file) => ({ id: file.id, name: file.name }));
    if (!text.trim() && attached.length === 0) return then;
    return add({ id, type: 'message', text, files: attached, next: { next: then } });
  }

  function menu(id: string, text: string, children: QueueOption[], backTo?: string): string {
    if (steps.has(id)) return id;
    const [only] = children;
    const next: Record<string, string> = {};
    // Under an option, any answer chooses a lone one.
    if (only && backTo && children.length === 1) {
      add({ id, type: 'question', expects: 'text', text, next });
      next.next = option(only, id);
      return id;
    }
    const choices = children.map((child) => ({ id: `o${child.id}`, title: child.title }));
    add({
      id,
      type: 'choice',
      text,
      choices: backTo ? [...choices, { id: 'back', title: backLabel[language] }] : choices,
      next,
    });
    for (const child of children) next[`o${child.id}`] = option(child, id);
    if (backTo) next.back = backTo;
    return id;
  }

  const queueMenu = ({ id, greetingMessage, fileId }: Queue) =>
    message(
      `queueFile${id}`,
      '',
      fileId,
      menu(`queue${id}`, greetingMessage.trim() || CHOOSE[language], under(id, null)),
    );

  function option(
    { id, queueId, title, message: text, fileId, transferQueueId, endsBot }: QueueOption,
    backTo: string,
  ): string {
    const target = queues.find((queue) => queue.id === transferQueueId);
    const children = under(queueId, id);
    if (target && !endsBot && under(target.id, null).length > 0) {
      const input = { queueId: target.id };
      const moving = add({
        id: `move${id}`,
        type: 'action',
        action: 'ticket.assign',
        input,
        next: { next: queueMenu(target) },
      });
      return message(`text${id}`, text, fileId, moving);
    }
    if (!target && !endsBot && children.length > 0)
      return message(`file${id}`, '', fileId, menu(`menu${id}`, text || `*${title}*`, children, backTo));
    const parting = target || endsBot ? text : text || `*${title}*`;
    const greeting = target && !endsBot ? target.greetingMessage : '';
    return message(
      `text${id}`,
      parting,
      fileId,
      add({ id: `end${id}`, type: 'handOver', text: greeting, queueId: target?.id }),
    );
  }

  const firstStepId = queueMenu(first);
  // In the order that a customer meets them, since the builder numbers them so.
  const met = new Set([firstStepId]);
  for (const id of met) for (const next of Object.values(steps.get(id)?.next ?? {})) met.add(next);
  return { firstStepId, steps: [...met].flatMap((id) => steps.get(id) ?? []) };
}

export async function flowFromMenu(actor: UserActor, queueId: number) {
  const queue = await queueService.find(actor, queueId);
  const queues = await Queue.findAll({ where: { companyId: actor.companyId } });
  const options = await optionsOf(queues.map(({ id }) => id));
  if (!options.some((option) => option.queueId === queueId)) throw new AppError('ERR_QUEUE_HAS_NO_MENU');
  const files = await StoredFile.findAll({
    where: { id: [...queues, ...options].flatMap(({ fileId }) => fileId ?? []) },
  });
  const drawn = stepsOf(queue, { queues, options, files, language: (await readSettings(actor)).botLanguage });
  for (const step of drawn.steps)
    for (const { id } of (step.type === 'message' && step.files) || []) await keepFlowFile(actor, Number(id));
  return createFlow(actor, `Menu ${queue.name}`, { starts: [{ kind: 'queue', queueId }], ...drawn });
}
