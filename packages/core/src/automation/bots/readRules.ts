import { readHolidays, type DaySchedule, type PlanFlag } from '@balcao/contracts';
import { lapseOf, TERM, type Term } from '../../accounts/dueDates/index.ts';
import { inMenuOrder, Queue } from '../../accounts/queues/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { abilitiesOf, connectionService } from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { config, MINUTE, now } from '../../infra/runtime/index.ts';
import type { BotState, ResponderKind, ResponderRef, Rules } from '../engine/index.ts';
import { readFlowVersions } from '../flows/index.ts';
import { optionsOf } from '../menus/index.ts';

interface Standing extends Term, Record<PlanFlag, boolean> {
  active: boolean;
  schedules: DaySchedule[];
  flowStarts: Rules['flowStarts'];
}

export interface Choices {
  promptId?: number | null;
  integrationId?: number | null;
}

/** A flow's draft can be tried before any number is connected. */
const NO_CONNECTION = {
  queues: [],
  greetingMessage: '',
  outOfHoursMessage: '',
  complationMessage: '',
  ratingMessage: '',
  maxUseBotQueues: 0,
  timeUseBotQueues: 0,
  timeToTransfer: 0,
  transferQueueId: null,
  promptId: null,
};

/** Gives nothing for a company that is suspended or locked: its bots are silent. */
export async function readRules(
  actor: Actor,
  connectionId: number | null,
  { queueId, flow }: Pick<BotState, 'queueId' | 'flow'>,
): Promise<Rules | undefined> {
  const company = await readStanding(actor);
  if (!isInGoodStanding(company)) return undefined;
  const settings = await readSettings(actor);
  const connection =
    connectionId === null ? NO_CONNECTION : await connectionService.find(actor, connectionId);
  const menu = inMenuOrder(connection.queues);
  const isOffMenu = queueId !== null && !menu.some(({ id }) => id === queueId);
  const queues = [...menu, ...(isOffMenu ? await Queue.findAll({ where: { id: queueId } }) : [])];
  const options = await optionsOf(queues.map(({ id }) => id));
  const onward = options.flatMap(({ transferQueueId }) =>
    queues.some(({ id }) => id === transferQueueId) ? [] : (transferQueueId ?? []),
  );
  if (onward.length > 0) {
    queues.push(...(await Queue.findAll({ where: { id: onward } })));
    options.push(...(await optionsOf(onward)));
  }
  const responderOf = await readResponders(company, [connection, ...queues]);

  const openingOf = (scope: 'company' | 'queue', week: DaySchedule[], notice: string) =>
    settings.scheduleType === scope && notice.trim()
      ? { notice, hours: { week, holidays: readHolidays(settings.holidays), timeZone: settings.timeZone } }
      : undefined;
  const isGreeted = menu.length !== 1 || settings.sendGreetingMessageOneQueues === 'enabled';

  return {
    now: now().getTime(),
    language: settings.botLanguage,
    timeZone: settings.timeZone,
    quietTime: config().BOT_QUIET_MS,
    opening: openingOf('company', company.schedules, connection.outOfHoursMessage),
    greeting: isGreeted ? connection.greetingMessage : '',
    menu: menu.map(({ id }) => id),
    queues: queues.map((queue) => ({
      id: queue.id,
      name: queue.name,
      greeting: queue.greetingMessage,
      fileId: queue.fileId,
      options: options.filter((option) => option.queueId === queue.id),
      responder: queue.sendsBillCopy ? { kind: 'billCopy', id: queue.id, queueId: null } : responderOf(queue),
      autoStart: queue.autoStart,
      assigns: queue.assignment !== 'off',
      opening: openingOf('queue', queue.schedules, queue.outOfHoursMessage),
    })),
    mostMenus: connection.maxUseBotQueues,
    menuPause: connection.timeUseBotQueues * MINUTE,
    responder: responderOf(connection),
    fallbackQueueId: connection.transferQueueId ?? menu[0]?.id ?? null,
    queuesTheUndecided: Boolean(connection.timeToTransfer && connection.transferQueueId),
    completion: connection.complationMessage,
    ratingRequest: settings.userRating === 'enabled' ? connection.ratingMessage : undefined,
    greetsOnAccept: settings.sendGreetingAccepted === 'enabled',
    tellsOfTransfers: settings.sendMsgTransfTicket === 'enabled',
    answersCalls: settings.call === 'disabled',
    isSocial: 'channel' in connection && abilitiesOf(connection.channel).comments,
    flowStarts: company.flowStarts.filter(
      (start) => start.kind !== 'connection' || start.whatsappId === connectionId,
    ),
    flowVersions: flow?.stack.length
      ? await readFlowVersions(
          actor,
          sql`flow_versions.id = ANY(${flow.stack.map(({ versionId }) => versionId)})`,
        )
      : [],
  };
}

export const readResponder = async (actor: Actor, chosen: Choices): Promise<ResponderRef | null> =>
  (await readResponders(await readStanding(actor), [chosen]))(chosen);

export const areBotsAllowed = async (actor: Actor): Promise<boolean> =>
  isInGoodStanding(await readStanding(actor));

export const readFlowKeywords = async (actor: Actor): Promise<string[]> =>
  (await readStanding(actor)).flowStarts.flatMap((start) => (start.kind === 'keyword' ? start.words : []));

/** The plan may have changed since the conversation began. */
export async function isInPlan(actor: Actor, { kind }: Pick<ResponderRef, 'kind'>): Promise<boolean> {
  const { useOpenAi, useIntegrations } = await readStanding(actor);
  return kind === 'billCopy' || (kind === 'prompt' ? useOpenAi : useIntegrations);
}

const isInGoodStanding = (company: Standing) => company.active && !lapseOf(company);

const readStanding = ({ companyId }: Actor) =>
  queryOne<Standing>(sql`
    SELECT active, schedules, use_open_ai, use_integrations, ${TERM}, to_json(ARRAY(
      SELECT start || jsonb_build_object('flowId', flows.id) FROM flows, jsonb_array_elements(starts) AS start
      WHERE flows.company_id = companies.id AND is_on ORDER BY flows.id)) AS flow_starts
    FROM companies LEFT JOIN plans ON plans.id = plan_id WHERE companies.id = ${companyId}`);

/** Only what the plan includes answers. Of the two, a prompt comes first. */
async function readResponders({ useOpenAi, useIntegrations }: Standing, all: Choices[]) {
  const promptIds = all.flatMap(({ promptId }) => (useOpenAi && promptId) || []);
  const integrationIds = all.flatMap(({ integrationId }) => (useIntegrations && integrationId) || []);
  const found =
    promptIds.length + integrationIds.length === 0
      ? []
      : await query<ResponderRef>(sql`
          SELECT ${'prompt' satisfies ResponderKind} AS kind, id, queue_id FROM prompts WHERE id = ANY(${promptIds})
          UNION ALL SELECT type, id, NULL FROM integrations WHERE id = ANY(${integrationIds})`);
  return ({ promptId, integrationId }: Choices): ResponderRef | null =>
    found.find(({ kind, id }) => kind === 'prompt' && id === promptId) ??
    found.find(({ kind, id }) => kind !== 'prompt' && id === integrationId) ??
    null;
}
