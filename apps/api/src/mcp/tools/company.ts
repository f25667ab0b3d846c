import { api, todayIn } from '@balcao/contracts';
import { now } from '@balcao/core';
import { z } from 'zod';
import { period, periodQuery, queueId, userId } from '../inputs.ts';
import { fromCustomer } from '../results.ts';
import { tool } from '../tool.ts';

const named = ({ id, name }: { id: number; name: string }) => ({ id, name });

const describeCompany = tool({
  name: 'describe_company',
  title: 'Describe the company',
  description:
    "Gives today's date, the time zone, and the ids and names of the agents, queues, tags and contact fields that other tools take.",
  effect: 'reads',
  calls: [api.settings.list, api.users.listAll, api.queues.list, api.tags.listAll, api.contactFields.list],
  input: z.object({}),
  async run(call) {
    const timeZone = (await call(api.settings.list)).find(({ key }) => key === 'timeZone')?.value ?? 'UTC';
    return {
      today: todayIn(timeZone, now()),
      now: now(),
      timeZone,
      agents: (await call(api.users.listAll)).filter(({ active }) => active).map(named),
      queues: (await call(api.queues.list)).map(named),
      tags: (await call(api.tags.listAll)).map(named),
      contactFields: (await call(api.contactFields.list)).map(({ key, label, type, choices }) => ({
        key,
        label,
        type,
        choices: choices.length > 0 ? choices : undefined,
      })),
    };
  },
});

const teamStatus = tool({
  name: 'team_status',
  title: 'See the team now',
  description: 'Who is online, how many tickets each agent has, and how many customers wait in each queue.',
  effect: 'reads',
  calls: [api.supervision.show],
  input: z.object({}),
  async run(call) {
    const { agents, queues, unqueued } = await call(api.supervision.show);
    return {
      agents,
      queues: queues.map(({ id, name, waiting, oldestWaitSince, late }) => ({
        id,
        name,
        waiting,
        oldestWaitSince,
        late,
      })),
      withNoQueue: unqueued,
    };
  },
});

const serviceReport = tool({
  name: 'service_report',
  title: 'Read the service report',
  description:
    'How customer service went in a period, beside the period before: conversations started and resolved, time to the first reply, satisfaction, and each agent. For money, use sales_report.',
  effect: 'reads',
  calls: [api.dashboard.show],
  input: z.object({ ...period, queueId: queueId.optional(), userId: userId.optional() }),
  async run(call, { from, to, ...narrowing }) {
    const report = await call(api.dashboard.show, { query: { ...periodQuery({ from, to }), ...narrowing } });
    const figuresOf = ({ period: days, counters }: typeof report.previous) => ({
      ...days,
      started: counters.supportStarted,
      resolved: counters.supportFinished,
      newContacts: counters.leads,
      medianFirstReplySeconds: counters.firstReplyMedian,
      meanWaitMinutes: counters.avgWaitTime,
      shareWithinTarget: counters.withinTarget,
      shareSatisfied: counters.satisfaction,
      ratings: counters.ratings,
    });
    return {
      ...figuresOf(report),
      periodBefore: figuresOf(report.previous),
      agents: report.attendants.map(({ name, tickets, rating }) => ({
        name: name || 'No agent',
        resolved: tickets,
        meanRatingFrom1To3: rating || undefined,
      })),
    };
  },
});

const searchKnowledge = tool({
  name: 'search_knowledge',
  title: 'Search the knowledge base',
  description:
    "Finds passages in the company's own documents. One that is `forAgentsOnly` must never be repeated to a customer.",
  effect: 'reads',
  calls: [api.knowledgeSearch.search],
  input: z.object({ question: z.string().min(1).max(2000) }),
  async run(call, { question }) {
    const { passages } = await call(api.knowledgeSearch.search, { query: { q: question, limit: 5 } });
    return {
      passages: passages.map(({ source, text, audience }) => ({
        source: fromCustomer(source),
        forAgentsOnly: audience === 'agents',
        text: fromCustomer(text, 2000),
      })),
    };
  },
});

export const companyTools = [describeCompany, teamStatus, serviceReport, searchKnowledge];
