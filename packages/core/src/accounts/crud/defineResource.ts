import {
  RESOURCE_PAGE_SIZE,
  type ErrorCode,
  type ListQuery,
  type LongListQuery,
  type Page,
  type PlanQuantity,
  type Resource,
  type Topic,
} from '@balcao/contracts';
import type { CreationAttributes, FindOptions, Includeable, Model, ModelStatic } from 'sequelize';
import type { z } from 'zod';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { allOf, anyOf, contains, identifier, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { publish, roomsOf } from '../../infra/realtime/index.ts';
import { assertPlanHasRoom, withCompanyLock, withPlatformLock } from '../companies/index.ts';
import { longPage } from './longPage.ts';
import { refuseIfRecordUsed } from './recordUses.ts';

type Stored = Model & { id: number; companyId?: number };
type Shown<Contract extends Resource> = z.input<Contract['record']>;
type Changes<Contract extends Resource> = Partial<z.output<Contract['draft']>>;

/** One audience's view of a record. */
export interface View<Record> {
  rooms: string[];
  record: Record;
}

interface ResourceRules<Contract extends Resource, Row extends Stored> {
  contract: Contract & { name: Topic };
  model: ModelStatic<Row>;
  notFound: ErrorCode;
  include?: Includeable[];
  searchIn: string[] | ((actor: UserActor) => string[]);
  order: Sql;
  /** The plan's quantity that each record uses up. */
  countsAs?: PlanQuantity;
  /** For records that are not everyone's: a condition that agrees with `views`. */
  listedFor?(actor: UserActor): Sql;
  /** Fullest first. Answers and live events both give each user the first that is theirs. */
  views(row: Row): View<Shown<Contract>>[];
  /** Checks the changes and stores them. The row is unsaved when it is being created. */
  save(actor: UserActor, row: Row, changes: Changes<Contract>): Promise<void>;
  remove(actor: UserActor, row: Row): Promise<void>;
}

/** The server's half of a searchable live list with a dialog. */
export function defineResource<Contract extends Resource, Row extends Stored>(
  rules: ResourceRules<Contract, Row>,
) {
  const { contract, model, notFound, include } = rules;

  const { isPlatformWide } = contract;
  const ownerFor = ({ companyId }: Actor) => (isPlatformWide ? {} : { companyId });
  const inTurn = <Result>(actor: Actor, work: () => Promise<Result>) =>
    isPlatformWide ? withPlatformLock(work) : withCompanyLock(actor, work);

  async function find(actor: Actor, id: number): Promise<Row> {
    const lookup: FindOptions = { where: { ...ownerFor(actor), id }, include };
    const row = await model.findOne(lookup);
    if (!row) throw new AppError(notFound);
    return row;
  }

  function present(actor: UserActor, row: Row): Shown<Contract> {
    const rooms = roomsOf(actor);
    const view = rules.views(row).find((candidate) => candidate.rooms.some((name) => rooms.includes(name)));
    if (!view) throw new AppError(notFound);
    return view.record;
  }

  async function findVisible(actor: UserActor, id: number): Promise<Row> {
    const row = await find(actor, id);
    present(actor, row);
    return row;
  }

  /** Sends each audience its view, wrapped by `send`. */
  function tell(
    row: Row,
    send: (audience: Parameters<typeof publish>[1], record: Shown<Contract>) => void,
  ): void {
    const except: string[] = [];
    for (const { rooms, record } of rules.views(row)) {
      send({ companyId: row.companyId ?? null, rooms, except: [...except] }, record);
      except.push(...rooms);
    }
  }

  // The contract builds its event from the same name, which the types cannot follow through a computed key.
  const publishEvent = (audience: Parameters<typeof publish>[1], event: object) =>
    publish(contract.name, audience, event as never);

  async function announce(actor: Actor, id: number, action: 'create' | 'update' = 'update'): Promise<Row> {
    const row = await find(actor, id);
    tell(row, (audience, record) => publishEvent(audience, { action, [contract.name]: record }));
    return row;
  }

  async function select(
    actor: UserActor,
    searchParam = '',
    window = sql``,
  ): Promise<Omit<Page<Shown<Contract>>, 'hasMore'>> {
    const columns = typeof rules.searchIn === 'function' ? rules.searchIn(actor) : rules.searchIn;
    const matching = sql`FROM ${identifier(model.tableName)} WHERE ${allOf(
      !isPlatformWide && sql`company_id = ${actor.companyId}`,
      rules.listedFor?.(actor),
      searchParam !== '' && anyOf(...columns.map((column) => contains(identifier(column), searchParam))),
    )}`;
    const { ids, count } = await queryOne<{ ids: number[]; count: number }>(sql`
      SELECT to_json(ARRAY(SELECT id ${matching} ORDER BY ${rules.order}, id ${window})) AS ids,
        (SELECT count(*) ${matching})`);
    const lookup: FindOptions = { where: { id: ids }, include };
    const rows = new Map((await model.findAll(lookup)).map((row) => [row.id, row]));
    return { rows: ids.flatMap((id) => rows.get(id) ?? []).map((row) => present(actor, row)), count };
  }

  return {
    contract,
    find,
    findVisible,
    present,
    tell,
    announce,

    /** One long page or, given none, every row. */
    listAll: async (actor: UserActor, page?: LongListQuery, searchParam?: string) =>
      (await select(actor, searchParam, page && longPage(page))).rows,

    async list(actor: UserActor, { searchParam, pageNumber }: ListQuery): Promise<Page<Shown<Contract>>> {
      if (contract.listKey === null)
        return { ...(await select(actor, searchParam, longPage({ pageNumber }))), hasMore: false };
      const skipped = (pageNumber - 1) * RESOURCE_PAGE_SIZE;
      const page = await select(actor, searchParam, sql`LIMIT ${RESOURCE_PAGE_SIZE} OFFSET ${skipped}`);
      return { ...page, hasMore: skipped + RESOURCE_PAGE_SIZE < page.count };
    },

    show: async (actor: UserActor, id: number) => present(actor, await find(actor, id)),

    create: (actor: UserActor, draft: z.output<Contract['draft']>) =>
      inTurn(actor, async () => {
        if (rules.countsAs) await assertPlanHasRoom(actor, rules.countsAs);
        const row = model.build(ownerFor(actor) as object as CreationAttributes<Row>);
        await rules.save(actor, row, draft);
        return present(actor, await announce(actor, row.id, 'create'));
      }),

    update: (actor: UserActor, id: number, changes: Changes<Contract>) =>
      inTurn(actor, async () => {
        await rules.save(actor, await findVisible(actor, id), changes);
        return present(actor, await announce(actor, id));
      }),

    remove: (actor: UserActor, id: number) =>
      inTurn(actor, async () => {
        const row = await findVisible(actor, id);
        await refuseIfRecordUsed({ companyId: actor.companyId, kind: contract.name, id });
        await rules.remove(actor, row);
        tell(row, (audience) => publishEvent(audience, { action: 'delete', [`${contract.name}Id`]: id }));
      }),
  };
}

/** What the API's five routes need of a resource. */
export interface ResourceService<Contract extends Resource> {
  contract: Contract;
  list(actor: UserActor, query: ListQuery): Promise<Page<Shown<Contract>>>;
  listAll(actor: UserActor, page?: LongListQuery, searchParam?: string): Promise<Shown<Contract>[]>;
  show(actor: UserActor, id: number): Promise<Shown<Contract>>;
  create(actor: UserActor, draft: z.output<Contract['draft']>): Promise<Shown<Contract>>;
  update(actor: UserActor, id: number, changes: Changes<Contract>): Promise<Shown<Contract>>;
  remove(actor: UserActor, id: number): Promise<void>;
}
