import { Op } from 'sequelize';
import { systemOf } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { recordAuditEntry } from '../audit/index.ts';
import { Company } from '../companies/index.ts';
import { generatePassword, hashPassword, User } from '../users/index.ts';
import { createFirstAdministrator } from './firstAdministrator.ts';

const COMPANIES_NAMED = 20;

interface NewAdministrator {
  email: string;
  name: string;
  companyId?: number;
  isSuper: boolean;
}

/** For whoever runs the server, whom no plan limits. On an empty install it makes the company too. */
export const createAdministratorByCommand = (administrator: NewAdministrator) =>
  transaction(async () => {
    const password = generatePassword();
    const user = await createAdministrator(administrator, password);
    await recordAuditEntry(systemOf(user), {
      kind: 'change',
      action: 'command.createAdmin',
      subject: user.name,
    });
    return { user, password };
  });

async function createAdministrator(
  { companyId, isSuper, ...person }: NewAdministrator,
  password: string,
): Promise<User> {
  const first = await createFirstAdministrator({ companyName: 'Minha empresa', ...person, password });
  if (first) return first;

  if (await User.findOne({ where: { email: person.email } }))
    throw new Error(
      `${person.email} already has an account. \`admin reset-password\` gives it a new password.`,
    );
  return User.create({
    ...person,
    companyId: await chooseCompany(companyId),
    profile: 'admin',
    super: isSuper,
    passwordHash: await hashPassword(password),
  });
}

async function chooseCompany(id?: number): Promise<number> {
  const where = { planId: { [Op.gt]: 0 }, ...(id && { id }) };
  const companies = await Company.findAll({ where, order: ['id'], limit: COMPANIES_NAMED });
  const [only, second] = companies;
  if (!only) throw new Error(id ? `No company has the id ${id}.` : 'No company is open yet.');
  if (!second) return only.id;
  const named = companies.map((company) => `\n  ${company.id}  ${company.name}`).join('');
  throw new Error(`There are several companies. Give the id of one with --company:${named}`);
}
