import type { CampaignSettings } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { SECOND } from '../../infra/runtime/index.ts';

/** Where a number stands, for all its campaigns and follow-ups together. */
export interface Pace {
  nextAt: Date | null;
  /** Recipients since the last longer pause. */
  streak: number;
  day: string;
  sentThatDay: number;
  lastCampaignId: number;
}

export type PaceRules = Omit<CampaignSettings, 'variables'> & { timeZone: string };

export const FRESH_PACE: Pace = { nextAt: null, streak: 0, day: '', sentThatDay: 0, lastCampaignId: 0 };

/** A pause grows by up to this share. With the worker's own delay on top, it still stays under double. */
const JITTER = 0.75;
/** Before each message. With no interval a campaign would take the whole worker, which other companies share. */
export const CAMPAIGN_PAUSE = 300;
/** That pause, and WhatsApp's answer. A recipient's messages go one after another. */
export const MESSAGE_TIME = CAMPAIGN_PAUSE + 200;
/** Fewer than the conversations that a number sends in at once, so an agent's reply always finds a place. */
export const QUEUED_AT_MOST = 5;
const FURTHEST_DAY = 3650;

const local = (at: Date, { timeZone }: PaceRules) => DateTime.fromJSDate(at, { zone: timeZone });
const sentOn = (pace: Pace, time: DateTime) => (pace.day === time.toISODate() ? pace.sentThatDay : 0);

/** The day's sending hours. Hours that end before they begin run through the night. */
function spansOn(day: DateTime, { sendFrom, sendUntil }: PaceRules): [DateTime, DateTime][] {
  const [midnight, end] = [day.startOf('day'), day.plus({ days: 1 }).startOf('day')];
  const at = (time: string) =>
    midnight.set({ hour: Number(time.slice(0, 2)), minute: Number(time.slice(3)) });
  const [from, until] = [sendFrom ? at(sendFrom) : midnight, sendUntil ? at(sendUntil) : end];
  if (from < until) return [[from, until]];
  return [
    [midnight, until],
    [from, end],
  ];
}

export function limitAt(at: Date, pace: Pace, rules: PaceRules): 'hours' | 'cap' | undefined {
  const time = local(at, rules);
  if (sentOn(pace, time) >= (rules.dailyCap ?? Infinity)) return 'cap';
  return spansOn(time, rules).some(([from, until]) => from <= time && time < until) ? undefined : 'hours';
}

/** The first instant within sending hours, from this one on. */
export function openingFrom(at: Date, rules: PaceRules): Date {
  const time = local(at, rules);
  const isAhead = ([from, until]: [DateTime, DateTime]) => time < until && from < until;
  const [opens] = spansOn(time, rules).find(isAhead) ??
    spansOn(time.plus({ days: 1 }), rules).find(isAhead) ?? [time];
  return opens > time ? opens.toJSDate() : at;
}

/** The pace once a recipient has been served. `chance` is from 0 to 1. */
export function paceAfter(at: Date, pace: Pace, rules: PaceRules, chance = Math.random()): Pace {
  const { messageInterval, longerIntervalAfter, greaterInterval } = rules;
  const time = local(at, rules);
  const isResting = longerIntervalAfter > 0 && pace.streak + 1 >= longerIntervalAfter;
  const seconds = isResting ? Math.max(greaterInterval, messageInterval) : messageInterval;
  return {
    ...pace,
    nextAt: new Date(at.getTime() + seconds * SECOND * (1 + JITTER * chance)),
    streak: isResting ? 0 : pace.streak + 1,
    day: time.toISODate() ?? '',
    sentThatDay: sentOn(pace, time) + 1,
  };
}

function meanPause(
  { messageInterval, longerIntervalAfter, greaterInterval }: PaceRules,
  parts: number,
): number {
  const rest =
    longerIntervalAfter > 0 ? Math.max(greaterInterval - messageInterval, 0) / longerIntervalAfter : 0;
  return Math.max(
    (messageInterval + rest) * SECOND * (1 + JITTER / 2),
    (parts * MESSAGE_TIME) / QUEUED_AT_MOST,
  );
}

/** When the last of `count` recipients, of `parts` messages each, has their turn. Null for none, and for one more than ten years off. */
export function finishingTime(
  count: number,
  from: Date,
  pace: Pace,
  rules: PaceRules,
  parts = 1,
): Date | null {
  const pause = meanPause(rules, parts);
  const start = local(pace.nextAt && pace.nextAt > from ? pace.nextAt : from, rules);
  let left = count;
  for (let days = 0; days < FURTHEST_DAY && left > 0; days++) {
    const day = start.plus({ days });
    let room = (rules.dailyCap ?? Infinity) - sentOn(pace, day);
    for (const [opens, closes] of spansOn(day, rules)) {
      const begins = Math.max(opens.toMillis(), start.toMillis());
      const fitting = Math.max(Math.min(room, Math.ceil((closes.toMillis() - begins) / pause)), 0);
      if (fitting >= left) return new Date(begins + (left - 1) * pause);
      left -= fitting;
      room -= fitting;
    }
  }
  return null;
}
