import type { CreationAttributes, FindOptions, Model, ModelStatic } from 'sequelize';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { findOwned, type FieldsOf } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

interface TermRules<Row extends Model, Key> {
  model: ModelStatic<Row>;
  /** The field that holds the id of the table's owner. */
  ownerKey: Key;
  owners: Record<'find' | 'announce', (actor: Actor, id: number) => Promise<unknown>>;
  /** What no two rows of a table may share. A refusal shows beside the first. */
  distinctBy: (keyof Row & string)[];
  defaults?(actor: Actor): Promise<FieldsOf<Row>>;
  beforeChanging?(actor: Actor, term: Row): Promise<void>;
  beforeRemoving?(term: Row): Promise<void>;
}

/** The rows of a fee table. Each change is announced as one of their owner. */
export function defineTerms<Key extends string, Row extends Model & Record<Key | 'id', number>>(
  rules: TermRules<Row, Key>,
) {
  const { model, ownerKey, owners, distinctBy } = rules;
  type Fields = FieldsOf<Row> & Partial<Record<Key, number>>;

  const show = ({ companyId }: Actor, id: number) => findOwned(model, { companyId, id }, 'ERR_NO_TERM_FOUND');

  async function announced(actor: Actor, term: Row): Promise<Row> {
    await owners.announce(actor, term[ownerKey]);
    return term;
  }

  async function saved(actor: Actor, term: Row): Promise<Row> {
    if (distinctBy.some((field) => term.changed(field))) {
      const alike = Object.fromEntries([ownerKey, ...distinctBy].map((field) => [field, term.get(field)]));
      const lookup: FindOptions = { where: alike };
      if ((await model.findAll(lookup)).some(({ id }) => id !== term.id))
        throw new AppError('ERR_DUPLICATED_TERM', { field: distinctBy[0] });
    }
    return announced(actor, await term.save());
  }

  return {
    show,

    create: (actor: Actor, draft: Fields & Record<Key, number>) =>
      withCompanyLock(actor, async () => {
        await owners.find(actor, draft[ownerKey]);
        const fields = { ...(await rules.defaults?.(actor)), ...draft, companyId: actor.companyId };
        return saved(actor, model.build(fields as object as CreationAttributes<Row>));
      }),

    update: (actor: Actor, id: number, changes: Fields) =>
      withCompanyLock(actor, async () => {
        const term = await show(actor, id);
        const ownerId: number = changes[ownerKey] ?? term[ownerKey];
        await owners.find(actor, ownerId);
        if (ownerId !== term[ownerKey]) throw new AppError('ERR_TERM_OF_ANOTHER', { field: ownerKey });
        term.set(changes);
        await rules.beforeChanging?.(actor, term);
        return saved(actor, term);
      }),

    remove: (actor: Actor, id: number) =>
      withCompanyLock(actor, async () => {
        const term = await show(actor, id);
        await rules.beforeRemoving?.(term);
        await term.destroy();
        await announced(actor, term);
      }),
  };
}
