import type { CreationAttributes, Model, ModelStatic } from 'sequelize';
import type { Actor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { findOwned, type FieldsOf } from '../database/index.ts';
import { AppError } from '../errors/index.ts';

interface TermRules<Row extends Model, Key> {
  model: ModelStatic<Row>;
  /** The field that holds the id of the table's owner. */
  ownerKey: Key;
  owners: Record<'find' | 'announce', (actor: Actor, id: number) => Promise<unknown>>;
  defaults?(actor: Actor): Promise<FieldsOf<Row>>;
  beforeRemoving?(term: Row): Promise<void>;
}

/** The rows of a fee table. Each change is announced as one of their owner. */
export function defineTerms<Key extends string, Row extends Model & Record<Key | 'id', number>>(
  rules: TermRules<Row, Key>,
) {
  const { model, ownerKey, owners } = rules;
  type Fields = FieldsOf<Row> & Partial<Record<Key, number>>;

  const show = ({ companyId }: Actor, id: number) => findOwned(model, { companyId, id }, 'ERR_NO_TERM_FOUND');

  async function announced(actor: Actor, term: Row): Promise<Row> {
    await owners.announce(actor, term[ownerKey]);
    return term;
  }

  return {
    show,

    create: (actor: Actor, draft: Fields & Record<Key, number>) =>
      administering(actor, async () => {
        await owners.find(actor, draft[ownerKey]);
        const fields = { ...(await rules.defaults?.(actor)), ...draft, companyId: actor.companyId };
        return announced(actor, await model.create(fields as object as CreationAttributes<Row>));
      }),

    update: (actor: Actor, id: number, changes: Fields) =>
      administering(actor, async () => {
        const term = await show(actor, id);
        const ownerId: number = changes[ownerKey] ?? term[ownerKey];
        await owners.find(actor, ownerId);
        if (ownerId !== term[ownerKey]) throw new AppError('ERR_TERM_OF_ANOTHER', { field: ownerKey });
        return announced(actor, await term.update(changes));
      }),

    remove: (actor: Actor, id: number) =>
      administering(actor, async () => {
        const term = await show(actor, id);
        await rules.beforeRemoving?.(term);
        await term.destroy();
        await announced(actor, term);
      }),
  };
}
