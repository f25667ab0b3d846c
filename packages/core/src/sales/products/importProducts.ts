import { PRODUCT_LIMITS, variableKey, type ProductPlan } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, storable } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import {
  cleanCell,
  isTotalLabel,
  priceColumnsOf,
  productHeader,
  readPriceCell,
  readSpreadsheetOnce,
  type SheetRow,
} from '../../infra/spreadsheets/index.ts';
import { Product } from './productService.ts';

type Refusal = ProductPlan['refusals'][number];
type Listed = { row: number; name: string; code: string; price: string };

function productReader(rawTitles: string[]) {
  const titles = rawTitles.map(cleanCell);
  const { crmId: codeAt = -1, name: nameAt = -1, prices } = priceColumnsOf(titles);
  if (prices.length > 1) {
    const names = prices.slice(0, 5).map((at) => titles[at]?.slice(0, 80));
    throw new AppError('ERR_PRODUCT_PRICE_UNCLEAR', { values: { names: names.join(', ') } });
  }
  return ([row, cells]: SheetRow): Listed | Refusal => {
    const cell = (at = -1) =>
      cleanCell(cells[at] ?? '')
        .replace(/\s+/g, ' ')
        .trim();
    const [name, code] = [cell(nameAt), cell(codeAt)];
    const refuse = (cause: Refusal['cause']) => ({ row, name: name.slice(0, 80), cause });
    if (isTotalLabel(name || code)) return refuse('totalRow');
    if (!name) return refuse('noName');
    // In a file of commas, an unquoted 18990,50 falls into two cells.
    if (cells.length > titles.length) return refuse('extraCells');
    if (name.length > PRODUCT_LIMITS.name || code.length > PRODUCT_LIMITS.code) return refuse('tooMuchText');
    const price = readPriceCell(cell(prices[0]));
    return typeof price === 'string' ? { row, name, code, price } : refuse(price.cause);
  };
}

/** A spreadsheet turns the code 0042 into 42. */
const codeKey = ({ code }: { code: string }) => variableKey(code).replace(/^0+\B/, '');
const nameKey = ({ name }: { name: string }) => variableKey(name);

function plan(rows: (Listed | Refusal)[], known: Product[]) {
  const read = rows.filter((row) => 'price' in row);
  const [byCode, byName] = [Map.groupBy(known, codeKey), Map.groupBy(known, nameKey)];
  const [listedCodes, listedNames] = [Map.groupBy(read, codeKey), Map.groupBy(read, nameKey)];
  const matched = read.map((listed) => {
    const named = byName.get(nameKey(listed))?.[0];
    const coded = listed.code ? byCode.get(codeKey(listed)) : undefined;
    // Neither of two rows for one product is taken: only their author knows which is right.
    const isRepeated =
      listedNames.get(nameKey(listed))?.length !== 1 ||
      (listed.code !== '' && listedCodes.get(codeKey(listed))?.length !== 1) ||
      (coded !== undefined && (coded.length > 1 || (named ?? coded[0]) !== coded[0]));
    return { listed, isRepeated, product: coded?.[0] ?? named };
  });
  const rowsOf = Map.groupBy(matched, ({ product }) => product);
  const refusals = rows.filter((row) => 'cause' in row);
  const changes = [];
  for (const { listed, isRepeated, product } of matched) {
    const code =
      listed.code && codeKey(listed) !== codeKey(product ?? { code: '' })
        ? listed.code
        : (product?.code ?? '');
    if (isRepeated || (product && rowsOf.get(product)?.length !== 1))
      refusals.push({ ...listed, cause: 'repeated' });
    else if (product?.price !== listed.price || product.name !== listed.name || product.code !== code)
      changes.push({ ...listed, code, id: product?.id, formerPrice: product?.price ?? null });
  }
  return {
    changes,
    refusals: refusals.toSorted((a, b) => a.row - b.row),
    unchanged: rows.length - changes.length - refusals.length,
  };
}

/** Products that the file does not name stay as they are. */
export async function importProducts(
  actor: Actor,
  file: StoredFile,
  isPreview: boolean,
): Promise<ProductPlan> {
  const { companyId } = actor;
  const limit = PRODUCT_LIMITS.count;
  const [{ titles, lines }] = (await readSpreadsheetOnce(file, { header: productHeader, rows: limit }))
    .sheets;
  const read = productReader(titles);
  const rows = lines.map((line) => read(JSON.parse(line) as SheetRow));
  return withCompanyLock(actor, async () => {
    const known = await Product.findAll({ where: { companyId }, raw: true });
    const planned = plan(rows, known);
    if (known.length + planned.changes.filter(({ id }) => !id).length > limit)
      throw new AppError('ERR_TOO_MANY_RECORDS', { values: { limit } });
    if (isPreview) return planned;
    await query(sql`
      WITH listed AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(storable(planned.changes))}) AS listed (id bigint, name text, code text, price numeric)
      ), changed AS (
        UPDATE products SET name = listed.name, code = listed.code, price = listed.price, updated_at = ${now()} FROM listed WHERE products.id = listed.id
      )
      INSERT INTO products (company_id, name, code, price, created_at, updated_at)
      SELECT ${companyId}, name, code, price, ${now()}, ${now()} FROM listed WHERE id IS NULL`);
    askToRefetch(companyId);
    return planned;
  });
}
