import type { Language } from '@balcao/contracts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { Company, Plan } from '../companies/index.ts';
import { changeSetting } from '../settings/index.ts';
import { hashPassword, User } from '../users/index.ts';
import type { Device } from './sessions.ts';
import { signInAs } from './signIn.ts';

interface Founder {
  companyName: string;
  name: string;
  email: string;
  password: string;
  timeZone?: string;
  language?: Language;
}

/** The owner's own company is not there to be limited. */
export const OWNER_PLAN = {
  name: 'Ilimitado',
  users: 100_000,
  connections: 100_000,
  queues: 100_000,
  storageGigabytes: 100_000,
};

export const isSetupNeeded = async (): Promise<boolean> =>
  (await User.findOne({ attributes: ['id'] })) === null;

/** The same in every process, and worthless once there is a user. */
export const setupToken = (): string => digest('set-up link', 'first administrator');

export async function setUp({ token, ...founder }: Founder & { token: string }, device: Device) {
  const isGenuine = digest('comparison', token) === digest('comparison', setupToken());
  const user = isGenuine && (await createFirstAdministrator(founder));
  if (!user) throw new AppError('ERR_INVALID_SETUP_LINK');
  return signInAs(user, device);
}

/** Gives nothing when the install already has a user. */
export const createFirstAdministrator = ({ companyName, password, timeZone, ...person }: Founder) =>
  transaction(async (): Promise<User | undefined> => {
    await query(sql`SELECT FROM installation FOR UPDATE`);
    if (!(await isSetupNeeded())) return undefined;
    const plan = await Plan.create(OWNER_PLAN);
    const { id: companyId } = await Company.create({
      name: companyName,
      email: person.email,
      planId: plan.id,
    });
    if (timeZone) await changeSetting({ companyId }, 'timeZone', timeZone);
    return User.create({
      ...person,
      companyId,
      profile: 'admin',
      super: true,
      passwordHash: await hashPassword(password),
    });
  });
